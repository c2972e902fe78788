import java.util.*;

public class Cards {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Random rnd = new Random();
        String[] suits = {"Hearts", "Diamonds", "Clubs", "Spades"};
        String[] ranks = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"};
        int score = 0, round = 1;
        while (round <= 10) {
            System.out.print("Is the card red (r) or black (b)? ");
            String g = sc.next();
            if (!g.equals("r") && !g.equals("b")) {
                System.out.println("Invalid choice.");
                continue;
            }
            int s = rnd.nextInt(4);
            System.out.println("Dealt: " + ranks[rnd.nextInt(13)] + " of " + suits[s]);
            if (g.equals(s < 2 ? "r" : "b")) {
                score++;
                System.out.println("You guessed right!");
            } else System.out.println("You guessed wrong!");
            System.out.println("Score so far: " + score);
            round++;
        }
        System.out.println("Game over! Score: " + score);
    }
}
