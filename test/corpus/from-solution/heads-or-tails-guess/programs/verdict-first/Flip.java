import java.util.*;

public class Flip {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        Random r = new Random();
        int hits = 0, misses = 0;
        System.out.println("--- Coin Flip Game ---");
        while (true) {
            String side = r.nextBoolean() ? "heads" : "tails";
            System.out.print("Your guess (h/t): ");
            String g = s.nextLine().trim().toLowerCase();
            if (side.startsWith(g)) { hits++; System.out.println("Correct! It was " + side + "."); }
            else { misses++; System.out.println("Sorry, wrong, it was " + side + "."); }
            System.out.print("Play again? ");
            if (!s.nextLine().trim().equals("y")) break;
        }
        System.out.println("Correct guesses: " + hits);
        System.out.println("Wrong guesses: " + misses);
        System.out.println("Total flips: " + (hits + misses));
    }
}
