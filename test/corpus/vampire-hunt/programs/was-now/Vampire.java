import java.util.*;

public class Vampire {
    static Scanner in = new Scanner(System.in);

    public static void main(String[] args) {
        int vx = myRand(0, 9), vy = myRand(0, 9);
        System.out.println("~~ NIGHT OF THE FANG v2.0 ~~");
        System.out.print("Want to cheat? (1 = yes, 0 = no) ");
        if (in.nextInt() == 1) System.out.println("Psst, between 0 and 9 the magic numbers are x=" + vx + " and y=" + vy);
        int blood = myRand(5, 10);
        System.out.println("Out of a possible 10, your blood is " + blood);
        double last = -1;
        boolean fed = false;
        while (blood > 0 && !fed) {
            System.out.print("Pounce on which x y? ");
            int x = in.nextInt(), y = in.nextInt();
            double d = findDistance(x, y, vx, vy);
            if (d == 0) {
                fed = true;
            } else {
                if (last < 0) System.out.printf("Distance: %.2f%n", d);
                else if (d < last) System.out.printf("Warmer by %.2f! Distance went from %.2f to %.2f%n", last - d, last, d);
                else if (d > last) System.out.printf("Colder... %.2f now, and you were only %.2f away before%n", d, last);
                else System.out.printf("No change, still %.2f%n", d);
                last = d;
                int arrow = myRand(0, 2);
                int old = blood;
                blood -= arrow;
                if (arrow == 0) System.out.println("The arrow did not hit you. Blood stays at " + blood);
                else if (arrow == 1) System.out.println("Grazed! Blood " + old + " -> " + blood);
                else System.out.println("Hit! Blood " + old + " - 2 = " + blood);
            }
        }
        System.out.println(fed ? "CHOMP. Dinner is served, you win." : "You never bit your victim. You crumble to dust.");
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
