import java.util.List;
import java.util.Random;
import java.util.Scanner;

public class SnakeWaterGun {
    // Each choice beats the next one, and the last beats the first.
    static final List<String> KEYS = List.of("s", "w", "g");
    static final String[] NAMES = {"snake", "water", "gun"};

    static int ask(Scanner in) {
        while (true) {
            System.out.print("Your choice (s/w/g): ");
            int choice = KEYS.indexOf(in.nextLine().trim());
            if (choice >= 0) return choice;
            System.out.println("That is not a choice.");
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        int playerScore = 0, computerScore = 0;
        for (int round = 1; round <= 5; round++) {
            System.out.println("Round " + round);
            int player = ask(in);
            int computer = random.nextInt(3);
            System.out.println("Computer chose " + NAMES[computer] + ".");
            if (player == computer) {
                System.out.println("This round is a draw.");
            } else if ((player + 1) % 3 == computer) {
                System.out.println("You win this round.");
                playerScore++;
            } else {
                System.out.println("Computer wins this round.");
                computerScore++;
            }
        }
        System.out.println("Your score: " + playerScore);
        System.out.println("Computer score: " + computerScore);
        if (playerScore > computerScore) System.out.println("You won the game!");
        else if (playerScore < computerScore) System.out.println("Computer won the game!");
        else System.out.println("The game is tied.");
    }
}
