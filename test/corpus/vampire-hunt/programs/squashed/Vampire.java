import java.util.*;

public class Vampire {
    static Scanner in = new Scanner(System.in);

    public static void main(String[] args) {
        int a = myRand(0, 9), b = myRand(0, 9), bp = myRand(5, 10);
        System.out.print("welcome to the vampire hunt game");
        System.out.print("would you like to cheat(1 for yes,0 for no)");
        int c = in.nextInt();
        if (c == 1) System.out.print("victim at" + a + "," + b);
        System.out.print("you start with" + bp + "bloodpoints");
        do {
            System.out.print("enter x and y coordinates(0-9)");
            int x = in.nextInt(), y = in.nextInt();
            System.out.print("you guessed" + x + "," + y + "you are" + findDistance(x, y, a, b) + "units from your victim.");
            if (x == a && y == b) {
                System.out.print("you bit your victim");
                System.exit(0);
            }
            int r = myRand(0, 2);
            if (r == 0) System.out.print("arrow missed-0");
            if (r == 1) System.out.print("grazed by arrow-1");
            if (r == 2) System.out.print("hit by arrow-2");
            bp = bp - r;
            System.out.print("bloodpoints-" + bp + ".");
        } while (bp > 0);
        System.out.print("shot too many times gameover");
    }

    public static int myRand(int low, int high) {
        return low + (int) (Math.random() * (high - low + 1));
    }

    public static double findDistance(int x1, int y1, int x2, int y2) {
        return Math.sqrt((x1 - x2) * (x1 - x2) + (y1 - y2) * (y1 - y2));
    }

}
