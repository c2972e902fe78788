import java.util.*;

public class Main {
    enum Move { Rock, Paper, Scissors }
    static Scanner input = new Scanner(System.in);

    static Move getMove() {
        while (true) {
            System.out.print("Choose your weapon: ");
            switch (input.next()) {
                case "rock": return Move.Rock;
                case "paper": return Move.Paper;
                case "scissors": return Move.Scissors;
                default: System.out.println("Not a valid move, try again.");
            }
        }
    }

    public static void main(String[] args) {
        Random gen = new Random();
        System.out.print("How many rounds to win? ");
        int need = input.nextInt();
        System.out.println("First to " + need + " it is!");
        int wins = 0, losses = 0, ties = 0;
        do {
            Move human = getMove();
            Move bot = Move.values()[gen.nextInt(3)];
            System.out.println("Rock... Paper... Scissors... Shoot!");
            System.out.println("The computer picked " + bot);
            int d = (human.ordinal() - bot.ordinal() + 3) % 3;
            if (d == 0) { ties++; System.out.println("Nobody wins, it's a tie."); }
            else if (d == 1) { wins++; System.out.println("You won!"); }
            else { losses++; System.out.println("Computer won!"); }
            System.out.printf("[You %d | Computer %d | Ties %d]%n%n", wins, losses, ties);
        } while (Math.max(wins, losses) < need);
        if (wins == need) System.out.println("Congratulations, the match is yours!");
        else System.out.println("Sorry, the computer takes the match.");
    }
}
