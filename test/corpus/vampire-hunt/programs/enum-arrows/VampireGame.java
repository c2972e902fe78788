package vampiregame;

import java.util.*;

public class VampireGame {
    enum Arrow { MISSED, GRAZED, HIT }

    static class Helper {
        SplittableRandom random = new SplittableRandom();

        /*=== int myRand(int low, int high) ===
          gives back a random int, both ends allowed */
        int myRand(int low, int high) { return random.nextInt(low, high + 1); }

        /*=== double findDistance(int x1, int y1, int x2, int y2) ===
          gives back the distance ready for printing */
        double findDistance(int x1, int y1, int x2, int y2) {
            return Double.parseDouble(String.format(Locale.US, "%.2f", Math.hypot(x1 - x2, y1 - y2)));
        }
    }

    public static void main(String[] args) {
        Helper h = new Helper();
        try (Scanner in = new Scanner(System.in)) {
            int x = h.myRand(1, 10) - 1, y = h.myRand(1, 10) - 1;
            System.out.println("Welcome to Vampire Hunt!");
            System.out.println("Would you like to cheat?\n  1) Yes\n  0) No");
            System.out.print("Choice: ");
            if (in.nextInt() == 1) System.out.println("The victim's x-coordinate is " + x + " and the y-coordinate is " + y + ".");
            final int full = h.myRand(5, 10);
            int lost = 0;
            System.out.println("Blood points: " + full + "/" + full);
            for (int turn = 1; ; turn++) {
                System.out.print("Guess #" + turn + " - enter x and y: ");
                int gx = in.nextInt(), gy = in.nextInt();
                while (gx < 0 || gx > 9 || gy < 0 || gy > 9) {
                    System.out.print("That is outside the cave. Enter x and y: ");
                    gx = in.nextInt();
                    gy = in.nextInt();
                }
                double d = h.findDistance(gx, gy, x, y);
                System.out.println("Your victim is " + new java.text.DecimalFormat("#.00").format(d) + " units away.");
                if (d == 0) { System.out.println("CHOMP! You have bitten your victim. Guesses used: " + turn); break; }
                Arrow a = Arrow.values()[h.myRand(0, 2)];
                lost += a.ordinal();
                System.out.println("The hunters shoot... the arrow " + a.name().toLowerCase() + " you! Damage taken: " + a.ordinal());
                System.out.println("Blood points: " + Math.max(0, full - lost) + "/" + full);
                if (lost >= full) { System.out.println("The hunters have slain you. Better luck next Halloween."); break; }
            }
        }
    }
}
