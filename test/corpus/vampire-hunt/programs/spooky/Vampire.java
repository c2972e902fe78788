import java.util.*;

public class Vampire {
    static Scanner in = new Scanner(System.in);

    public static void main(String[] args) {
        String[] mood = {"You hit your head on a stalactite. Luckily you are already dead.", "You step over an old arrow.", "You hear 3 hunters whispering.", "Your victim whimpers in the dark.", "A bat grazes your cape.", "Only 2 hours until sunrise!"};
        int vx = myRand(0, 9), vy = myRand(0, 9);
        System.out.println("Welcome to the vampire hunt game!");
        System.out.println("(A graze costs 1 blood point, a hit costs 2. At 0 it is game over.)");
        System.out.print("Would you like to cheat? (1 for yes, 0 for no): ");
        if (in.nextInt() == 1) System.out.println("Victim at " + vx + " " + vy);
        int blood = myRand(5, 10);
        System.out.println("You start with " + blood + " blood points.");
        while (true) {
            System.out.print("\nEnter your target x and y-coordinates (both 0-9): ");
            int x = in.nextInt(), y = in.nextInt();
            if (myRand(1, 3) == 1) System.out.println("You startle " + myRand(2, 9) + " bats.");
            double d = findDistance(x, y, vx, vy);
            System.out.printf("You are %.2f units from your victim.%n", d);
            if (d == 0) {
                System.out.println("You bit your victim! S/he is now a vampire.");
                break;
            }
            if (d < 2) System.out.println("So close you could almost bite your victim!");
            if (myRand(0, 1) == 0) System.out.println(mood[myRand(0, mood.length - 1)]);
            int arrow = myRand(0, 2);
            if (arrow == 1) System.out.println("You were grazed by an arrow, oops.");
            if (arrow == 2) System.out.println("You were hit by an arrow, ouch.");
            blood -= arrow;
            if (blood <= 0) {
                System.out.println("Sorry, you were shot too many times; game over");
                break;
            }
            System.out.println("You have " + blood + " blood points.");
            if (blood <= 2) System.out.println("Careful! 1 more hit and you are dead.");
        }
    }

    /* int myRand(int low, int high)
    returns a random integer from low to high, inclusive */
    public static int myRand(int low, int high) {
        return low + (int) (Math.random() * (high - low + 1));
    }

    /* double findDistance(int x1, int y1, int x2, int y2)
    returns the distance between the two points */
    public static double findDistance(int x1, int y1, int x2, int y2) {
        return Math.sqrt((x1 - x2) * (x1 - x2) + (y1 - y2) * (y1 - y2));
    }

}
