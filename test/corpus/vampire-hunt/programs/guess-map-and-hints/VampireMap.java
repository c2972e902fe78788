import java.util.Scanner;

public class VampireMap {
    static boolean[][] tried = new boolean[10][10];

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        int tx = myRand(0, 9), ty = myRand(0, 9), bp = myRand(5, 10);
        double last = -1;
        System.out.println("Welcome to the vampire hunt game!");
        System.out.print("Would you like to cheat? (1 for yes, 0 for no): ");
        if (keyboard.nextInt() != 0) System.out.println("Victim at " + tx + " " + ty);
        System.out.println("You start with " + bp + " blood points.");
        while (true) {
            drawCave();
            System.out.print("Enter your target x and y-coordinates (both 0-9): ");
            int x = keyboard.nextInt(), y = keyboard.nextInt();
            if (x < 0 || x > 9 || y < 0 || y > 9) {
                System.out.println("That is outside the cave.");
                continue;
            }
            if (tried[x][y]) System.out.println("You already tried " + x + " " + y + "!");
            tried[x][y] = true;
            double now = findDistance(x, y, tx, ty);
            System.out.printf("You are %.2f units away from your victim.", now);
            if (last >= 0 && now < last) System.out.print(" Warmer!");
            if (last >= 0 && now > last) System.out.print(" Colder!");
            System.out.println();
            last = now;
            if (now == 0) {
                System.out.println("You bit your victim! S/he is now a vampire.");
                break;
            }
            int a = myRand(0, 2);
            bp -= a;
            if (a != 0) System.out.println(a == 2 ? "You were hit by an arrow, ouch." : "You were grazed by an arrow, oops.");
            if (bp <= 0) {
                System.out.println("Sorry, you were shot too many times; game over");
                break;
            }
            System.out.println("You have " + bp + (bp == 1 ? " blood point." : " blood points."));
            if (bp <= 2) System.out.println("Careful, 1 more hit and you are dead!");
        }
    }

    // void drawCave()
    // prints the cave with an X on each square tried
    static void drawCave() {
        System.out.println("  0 1 2 3 4 5 6 7 8 9");
        for (int y = 9; y >= 0; y--) {
            System.out.print(y);
            for (int x = 0; x < 10; x++) System.out.print(tried[x][y] ? " X" : " .");
            System.out.println();
        }
    }

    // int myRand(int low, int high)
    // any integer low through high, equally likely
    static int myRand(int low, int high) {
        return high - (int) (Math.random() * (high - low + 1));
    }

    // double findDistance(int x1, int y1, int x2, int y2)
    // distance between the points
    static double findDistance(int x1, int y1, int x2, int y2) {
        return java.awt.geom.Point2D.distance(x1, y1, x2, y2);
    }
}
