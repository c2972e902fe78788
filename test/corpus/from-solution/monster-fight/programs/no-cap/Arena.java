import java.util.*;
public class Arena {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in); Random r = new Random();
        int p = 50, m = 40;
        while (p > 0 && m > 0) {
            System.out.println("Player " + p + ", Monster " + m + "\n1 Attack 2 Heal 3 Flee");
            int c = s.nextInt();
            if (c == 3) { System.out.println("You fled"); return; }
            if (c == 2) { p += 10; System.out.println("You healed"); }
            else { int d = r.nextInt(7) + 6; m -= d; System.out.println("You did " + d); }
            if (m > 0) { int d = r.nextInt(7) + 4; p -= d; System.out.println("Monster did " + d); }
        }
        System.out.println(p > 0 ? "You win" : "You died");
    }
}
