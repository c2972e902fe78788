import java.util.*;

public class Vampire {
    static Scanner in = new Scanner(System.in);

    public static void main(String[] args) {
        String[] graze = {"An arrow nicks your ear.", "That one only scratched you.", "Splinters! An arrow grazes your arm."};
        String[] hit = {"THUNK. An arrow hits you in the shoulder.", "The hunter does not miss this time!", "An arrow barely misses your heart and sticks in your ribs."};
        int vx = myRand(0, 9), vy = myRand(0, 9);
        System.out.println("Good evening, Count.");
        System.out.print("Shall I cheat for you? (1 for yes, 0 for no): ");
        if (in.nextInt() == 1) {
            System.out.println("Victim x: " + vx);
            System.out.println("Victim y: " + vy);
        }
        int full = myRand(5, 10);
        int lost = 0;
        System.out.println("You wake up with " + full + " blood points.");
        while (lost < full) {
            System.out.println("Where will you bite (x y)?");
            int x = in.nextInt(), y = in.nextInt();
            double d = findDistance(x, y, vx, vy);
            if (d == 0) {
                System.out.println("Your fangs sink in. The night is yours!");
                return;
            }
            if (d == 1) System.out.println("Your victim is exactly one step away!");
            else System.out.println("Your victim is " + Math.round(d * 100) / 100.0 + " steps away.");
            int arrow = myRand(0, 2);
            if (arrow > 0) {
                lost += arrow;
                int left = Math.max(0, full - lost);
                System.out.println(arrow == 1 ? graze[myRand(0, 2)] : hit[myRand(0, 2)]);
                System.out.print("Blood [");
                for (int i = 0; i < full; i++) System.out.print(i < left ? "#" : "-");
                System.out.println("] " + 100 * left / full + "% (" + left + "/" + full + ")");
            }
        }
        System.out.println("The hunters got you. Rest in peace.");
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
