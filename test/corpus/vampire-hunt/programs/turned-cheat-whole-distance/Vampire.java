import java.util.Scanner;
public class Vampire {
    static int blood;
    /****
    int myRand(int low, int high)
    random int low..high
    ****/
    static int myRand(int low, int high) { return low + (int) (Math.random() * (high + 1 - low)); }
    /****
    double findDistance(int x1, int y1, int x2, int y2)
    returns the distance
    ****/
    static double findDistance(int x1, int y1, int x2, int y2) { int d = (int) Math.sqrt((x1 - x2) * (x1 - x2) + (y1 - y2) * (y1 - y2)); return d; }
    /****
    void arrow(int blood)
    shoots an arrow
    ****/
    static void arrow(int blood) {
        int n = myRand(0, 2);
        System.out.println("arrow=" + n);
        if (n == 1) { System.out.println("You were grazed by an arrow, oops."); blood -= 1; }
        if (n == 2) { System.out.println("You were hit by an arrow, ouch."); blood -= 2; }
        System.out.println("You have " + blood + " blood points.");
    }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] v = {myRand(0, 9), myRand(0, 9)};
        System.out.print("Welcome to the vampire hunt game!\nWould you like to cheat? (1 for yes, 0 for no): ");
        if (in.nextInt() == 1) System.out.println("Victim at " + v[1] + " " + v[0]);
        blood = myRand(5, 10);
        System.out.println("You start with " + blood + " blood points.");
        double dist = 1;
        while (dist != 0 && blood > 0) {
            System.out.print("\nEnter your target x and y-coordinates (both 0-9): ");
            dist = findDistance(in.nextInt(), in.nextInt(), v[0], v[1]);
            System.out.printf("You are %.2f units from your victim.\n", dist);
            if (dist != 0) arrow(blood);
        }
        System.out.println(dist == 0 ? "You bit your victim! S/he is now a vampire." : "Sorry, you were shot too many times; game over");
    }
}
