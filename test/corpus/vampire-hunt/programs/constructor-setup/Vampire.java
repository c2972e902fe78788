// Author: (name)
import java.util.*;

public class Vampire {
    private final Random gen = new Random(System.currentTimeMillis());
    private int vx = myRand(0, 9), vy = myRand(0, 9);
    private int blood;

    /** Vampire(): gives the new vampire its starting blood */
    Vampire() { this.blood = this.myRand(5, 10); }

    public static void main(String[] args) { new Vampire().play(); }

    /** play(): runs one whole game */
    void play() {
        Scanner in = new Scanner(System.in);
        System.out.println("Welcome to the Vampire Hunt game!");
        System.out.print("Would you like to cheat? (1 for yes, 0 for no): ");
        if (in.nextInt() == 1) System.out.println("Victim at " + vx + " " + vy);
        System.out.println("You start with " + blood + " bloodpoints.");
        for (;;) {
            System.out.print("\nEnter your target x and y coordinates (both 0-9): ");
            double d = findDistance(in.nextInt(), in.nextInt(), vx, vy);
            System.out.printf("You are %.2f units from your victim.%n", d);
            if (d == 0) {
                System.out.println("You bit your victim! S/he is now a vampire.");
                return;
            }
            switch (myRand(0, 2)) {
                case 1: blood--; System.out.println("You were grazed by an arrow, oops."); break;
                case 2: blood -= 2; System.out.println("You were hit by an arrow, ouch."); break;
            }
            if (blood < 1) {
                System.out.println("Sorry, you were shot too many times; game over.");
                return;
            }
            System.out.println("You have " + blood + " bloodpoints.");
        }
    }

    /** myRand(low, high): a random integer from low to high inclusive */
    private int myRand(int low, int high) { return low + gen.nextInt(high - low + 1); }

    /** findDistance(x1, y1, x2, y2): how far apart two points are */
    private double findDistance(int x1, int y1, int x2, int y2) { return Math.hypot(x1 - x2, y1 - y2); }
}
