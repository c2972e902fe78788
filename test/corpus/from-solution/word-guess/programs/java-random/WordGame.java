import java.util.*;
public class WordGame {
    public static void main(String[] args) {
        String[] w = {"tiger", "turtle", "mango", "banana", "piano", "trumpet"};
        String[] c = {"animal", "fruit", "instrument"};
        Scanner in = new Scanner(System.in);
        Random r = new Random();
        int games = 0, wins = 0;
        do {
            int k = r.nextInt(w.length), n = 0;
            String s = w[k];
            System.out.println("=== Game " + (++games) + " ===\nLength of the secret word: " + s.length());
            while (true) {
                System.out.println("Enter a word:");
                n++;
                if (in.next().equalsIgnoreCase(s)) { wins++; System.out.println("Correct, you win!\nNumber of attempts: " + n); break; }
                System.out.println("Incorrect.");
                if (n == 4) { System.out.println("You lose!\nSecret word: " + s); break; }
                System.out.println("Attempts remaining: " + (4 - n));
                System.out.println("HINT " + n + " - " + (n == 1 ? "Type: " + c[k / 2] : n == 2 ? "First letter: " + s.charAt(0) : "Last letter: " + s.charAt(s.length() - 1)));
            }
            System.out.println("Would you like to play again? (y/n)");
        } while (in.next().equals("y"));
        System.out.println("Games: " + games + "  Wins: " + wins + "  Losses: " + (games - wins));
    }
}
