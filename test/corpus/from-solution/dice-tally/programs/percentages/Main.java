import java.util.*;

public class Main {
    static class Die {
        private Random r = new Random();
        int roll() { return r.nextInt(6) + 1; }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println("Welcome to the dice simulator!");
        System.out.print("Enter the number of rolls: ");
        int n = sc.nextInt();
        while (n <= 0 || n > 30) {
            System.out.println(n + " is out of range.");
            System.out.print("Enter the number of rolls: ");
            n = sc.nextInt();
        }
        Die one = new Die(), two = new Die();
        int[] tally = new int[13];
        for (int i = 0; i < n; i++) {
            int x = one.roll(), y = two.roll();
            System.out.println("Die 1: " + x + ", Die 2: " + y + ", Sum: " + (x + y));
            tally[x + y]++;
        }
        System.out.println("Summary of " + n + " rolls");
        for (int s = 2; s <= 12; s++)
            System.out.printf("%d was rolled %d times (%.1f%%)%n", s, tally[s], 100.0 * tally[s] / n);
    }
}
