import java.util.*;

public class Assignment3 {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        Random dice = new Random();
        List<String> all = Arrays.asList("rock", "paper", "scissors", "r", "p", "s");
        System.out.print("Points to win (1 to 5): ");
        int points = input.nextInt();
        while (points < 1 || points > 5) {
            System.out.println("Out of range.");
            System.out.print("Points to win (1 to 5): ");
            points = input.nextInt();
        }
        int player = 0, computer = 0, ties = 0, rounds = 0;
        while (player <= points && computer <= points) {
            System.out.print("Go: ");
            int a = all.indexOf(input.next().toLowerCase());
            while (a < 0) {
                System.out.print("Invalid move. Go: ");
                a = all.indexOf(input.next().toLowerCase());
            }
            a = a % 3;
            int b = dice.nextInt(0, 3);
            rounds++;
            System.out.println("Computer went with " + all.get(b));
            if (a == b) {
                System.out.println("It is a tie");
                ties++;
            } else if (b == (a + 1) % 3) {
                System.out.println("Computer wins this round");
                computer++;
            } else {
                System.out.println("You win this round");
                player++;
            }
            System.out.println("Score -> You: " + player + ", Computer: " + computer);
        }
        System.out.println(player > computer ? "You win the match!" : "Computer wins the match!");
        System.out.println("Total rounds: " + rounds + ", tied rounds: " + ties);
    }
}
