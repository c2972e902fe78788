import java.util.Random;
import java.util.Scanner;

public class Galton {
    static Random rng = new Random();

    static String drop(int rows) {
        StringBuilder sb = new StringBuilder();
        while (sb.length() < rows) sb.append(rng.nextBoolean() ? 'R' : 'L');
        return sb.toString();
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Please enter the number of balls.");
        int balls = Integer.parseInt(in.nextLine().trim());
        System.out.println("Please enter the number of slots.");
        int size = Integer.parseInt(in.nextLine().trim());
        System.out.println("Simulating " + balls + " balls and " + size + " slots.");
        int[] c = new int[size];
        for (int i = 0; i < balls; i++) {
            String p = drop(size - 1);
            System.out.println("The ball went " + p);
            c[p.replace("L", "").length()]++;
        }
        System.out.println("Results");
        int max = -1, at = 0;
        for (int i = 0; i < size; i++) {
            System.out.printf("slot %d = %d (%.1f%%)%n", i, c[i], 100.0 * c[i] / balls);
            if (c[i] > max) { max = c[i]; at = i; }
        }
        System.out.println("Most popular slot: " + at);
    }
}
