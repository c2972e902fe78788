import java.util.*;
public class Duel {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in); Random r = new Random();
        int hp = 15, giant = 20, band = 2, turns = 0;
        while (hp > 0 && giant > 0) {
            System.out.println("You: " + hp + " Giant: " + giant + " Bandages: " + band);
            System.out.print("1) Jab 2) Swing 3) Bandage: ");
            int m = in.nextInt();
            if (m < 1 || m > 3) { System.out.println("Invalid move."); continue; }
            if (m == 3 && band == 0) { System.out.println("No bandages."); continue; }
            turns++;
            if (m == 1) { int d = r.nextInt(6) + 1; giant -= d; System.out.println("You jab for " + d + "."); }
            else if (m == 2) {
                int a = r.nextInt(6) + 1, b = r.nextInt(6) + 1;
                System.out.println("You roll " + a + " and " + b + ".");
                if (a == 1 || b == 1) System.out.println("You miss.");
                else { giant -= a + b; System.out.println("You swing for " + (a + b) + "."); }
            } else { band--; hp = Math.min(15, hp + 6); System.out.println("You heal to " + hp + "."); }
            if (giant <= 0) break;
            int g = r.nextInt(6) + 1;
            if (g == 1) System.out.println("The giant stumbles.");
            else { hp -= g; System.out.println("The giant hits for " + g + "."); }
        }
        System.out.println("You " + (hp > 0 ? "win" : "lose") + " after " + turns + " turns.");
    }
}
