import java.util.Random;
import java.util.Scanner;

public class RpsMatch {
    static final String[] MOVES = {"rock", "paper", "scissors"};

    static int readMove(Scanner in) {
        while (true) {
            System.out.print("Your move: ");
            String word = in.next().toLowerCase();
            for (int i = 0; i < MOVES.length; i++) {
                if (word.equals(MOVES[i]) || word.equals(MOVES[i].substring(0, 1))) {
                    return i;
                }
            }
            System.out.println("Invalid move.");
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        int target;
        while (true) {
            System.out.print("Wins needed (1-5): ");
            target = in.nextInt();
            if (target >= 1 && target <= 5) {
                break;
            }
            System.out.println("Please enter a number from 1 to 5.");
        }
        int you = 0, computer = 0, ties = 0;
        while (you < target && computer < target) {
            int mine = readMove(in);
            int theirs = random.nextInt(3);
            System.out.println("Computer plays " + MOVES[theirs] + ".");
            if (mine == theirs) {
                ties++;
                System.out.println("It's a tie.");
            } else if (mine == (theirs + 1) % 3) {
                you++;
                System.out.println("You win the round.");
            } else {
                computer++;
                System.out.println("Computer wins the round.");
            }
            System.out.println("Score: you " + you + ", computer " + computer);
        }
        System.out.println(you == target ? "You win the match!" : "Computer wins the match!");
        System.out.println("Rounds played: " + (you + computer + ties) + ", ties: " + ties);
    }
}
