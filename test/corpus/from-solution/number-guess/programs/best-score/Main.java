import java.util.*;
public class Main {
    static Scanner input = new Scanner(System.in);
    static int ask(int n) {
        while (true) {
            System.out.print("Attempt #" + n + " > ");
            try {
                int x = Integer.parseInt(input.nextLine().trim());
                if (x >= 1 && x <= 100) return x;
                System.out.println("Stay between 1 and 100");
            } catch (NumberFormatException e) {
                System.out.println("thats not a number");
            }
        }
    }
    public static void main(String[] args) {
        int best = 9999, games = 0;
        do {
            games++;
            System.out.println("--- Game " + games + " ---");
            int target = new Random().nextInt(100) + 1;
            int n = 1;
            int x = ask(n);
            while (x != target) {
                System.out.println("My number is " + (target > x ? "greater" : "less") + " than " + x);
                x = ask(++n);
            }
            best = Math.min(best, n);
            System.out.println("Yes, it was " + target + ". Attempts: " + n + " (best so far: " + best + ")");
            System.out.print("Go again (y/n)? ");
        } while (input.nextLine().trim().equals("y"));
        System.out.println("You played " + games + " game(s).");
    }
}
