import java.util.Scanner;

public class Project5 {
    /* int myRand(int low, int high)
       keeps drawing until the number is not below low */
    public static int myRand(int low, int high) {
        int n;
        do {
            n = Math.min(low, 0) + (int) (Math.random() * (high - Math.min(low, 0) + 1));
        } while (n < low);
        return n;
    }

    /* int myRand(int high)
       the same thing starting from zero */
    public static int myRand(int high) { return myRand(0, high); }

    /* double findDistance(int[] a, int[] b)
       distance between two coordinate pairs */
    public static double findDistance(int[] a, int[] b) { return findDistance(a[0], a[1], b[0], b[1]); }

    /* double findDistance(int x1, int y1, int x2, int y2)
       distance between two points */
    public static double findDistance(int x1, int y1, int x2, int y2) {
        int dx = Math.abs(x1 - x2), dy = Math.abs(y1 - y2);
        return Math.sqrt(dx * dx + dy * dy);
    }

    public static void main(String[] args) {
        int victim[] = new int[2], guess[] = new int[2];
        for (int i = 0; i < 2; i++) victim[i] = myRand(9);
        System.out.println("Welcome to the vampire hunt game!!");
        System.out.print("Would you like to cheat (1 for yes, 0 for no)? ");
        if (new Scanner(System.in).nextInt() == 1) System.out.println("Victim at: " + victim[0] + " " + victim[1]);
        int blood = myRand(5, 10);
        System.out.println("You start with " + blood + " blood points.");
        while (true) {
            Scanner kb = new Scanner(System.in);
            System.out.print("Enter your target x and y-cordinates (both 0-9): ");
            guess[0] = kb.nextInt();
            guess[1] = kb.nextInt();
            double dist = findDistance(guess, victim);
            System.out.println("You are " + dist + " units from your victim.");
            if (dist == 0) { System.out.println("You bit your victim! S/he is now a vampire!"); break; }
            int shot = myRand(2);
            if (shot == 1) System.out.println("You were grazed by an arrow, oops.");
            if (shot == 2) System.out.println("You were hit by an arrow, ouch.");
            blood -= shot;
            System.out.println("You have " + blood + " blood points.");
            if (blood <= 0) { System.out.println("Sorry, you were shot too many times; Game Over"); break; }
        }
    }
}
