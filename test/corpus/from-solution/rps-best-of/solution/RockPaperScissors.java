import java.util.*;

public class RockPaperScissors {
    static final List<String> MOVES = List.of("rock", "paper", "scissors");

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        System.out.println("Welcome to Rock, Paper, Scissors!");
        System.out.print("How many wins take the match? ");
        int target = in.nextInt();
        int you = 0, computer = 0;
        while (you < target && computer < target) {
            System.out.print("Your move (rock, paper, scissors): ");
            int move = MOVES.indexOf(in.next());
            if (move < 0) {
                System.out.println("That is not a move.");
                continue;
            }
            int reply = random.nextInt(3);
            System.out.println("The computer plays " + MOVES.get(reply) + ".");
            if (move == reply) {
                System.out.println("This round is a tie.");
            } else if (move == (reply + 1) % 3) {
                System.out.println("You win this round.");
                you++;
            } else {
                System.out.println("The computer wins this round.");
                computer++;
            }
            System.out.println("Score: you " + you + ", computer " + computer);
        }
        System.out.println(you == target ? "You won the match!" : "The computer won the match.");
    }
}
