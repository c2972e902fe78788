import java.util.*;
public class NumberGame {
    static Scanner kb = new Scanner(System.in);
    public static void main(String[] args) {
        ArrayList<Integer> log = new ArrayList<>();
        int sum = 0;
        boolean go = true;
        while (go) {
            int secret = new Random().nextInt(100) + 1;
            int n = 0;
            while (true) {
                System.out.print("Guess (1-100) > ");
                int g = Integer.parseInt(kb.nextLine().trim());
                n++;
                if (g == secret) break;
                System.out.println("The number is " + (secret > g ? "higher" : "lower") + " than " + g + ". Guesses so far: " + n);
            }
            System.out.println("You found " + secret + " in " + n + " guess(es).");
            if (!log.isEmpty() && n < Collections.min(log)) System.out.println("NEW RECORD!");
            log.add(n);
            sum += n;
            System.out.print("Keep playing? > ");
            go = kb.nextLine().trim().equalsIgnoreCase("y");
        }
        System.out.println("===== STATS =====");
        System.out.println("Total games:\n  " + log.size());
        System.out.println("Total guesses:\n  " + sum);
        System.out.printf("Guesses per game:%n  %.1f%n", sum / (double) log.size());
        System.out.println("Best game:\n  " + Collections.min(log));
    }
}
