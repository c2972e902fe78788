import java.util.*;
class Die {
    private Random r = new Random();
    int roll() { return r.nextInt(6) + 1; }
}
public class OverUnder {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        Die red = new Die(), blue = new Die();
        int chips = 50, wins = 0, losses = 0;
        while (true) {
            System.out.print("You have " + chips + " chips. Stake: ");
            int stake = Integer.parseInt(kb.nextLine());
            if (stake == 0) break;
            if (stake < 0 || stake > chips) { System.out.println("Bad stake, try again."); continue; }
            System.out.print("Under, over or seven (u/o/s): ");
            char call = kb.nextLine().charAt(0);
            int a = red.roll(), b = blue.roll(), pay = 0;
            System.out.printf("Red: %d  Blue: %d  Sum: %d%n", a, b, a + b);
            switch (call) {
                case 'u': if (a + b < 7) pay = stake; break;
                case 'o': if (a + b > 7) pay = stake; break;
                case 's': if (a + b == 7) pay = stake * 4; break;
            }
            if (pay > 0) { wins++; chips += pay; System.out.println("You won " + pay + " chips!"); }
            else { losses++; chips -= stake; System.out.println("You lost " + stake + " chips!"); }
            if (chips == 0) { System.out.println("All of your chips are gone."); break; }
        }
        System.out.println("===== SUMMARY =====");
        System.out.println("Rounds played: " + (wins + losses));
        System.out.println("Rounds won:    " + wins);
        System.out.println("Final chips:   " + chips);
    }
}
