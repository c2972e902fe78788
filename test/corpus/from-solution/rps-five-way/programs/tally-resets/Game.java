import java.util.*;

public class Game {
    static Scanner in = new Scanner(System.in);
    static List<String> moves = List.of("rock", "spock", "paper", "lizard", "scissors");

    static void round() {
        int wins = 0, losses = 0, ties = 0, p;
        while (true) {
            System.out.print("Your move: ");
            p = moves.indexOf(in.next());
            if (p >= 0) break;
            System.out.println("That is not a move.");
        }
        int c = new Random().nextInt(5);
        System.out.println("Computer plays " + moves.get(c) + ".");
        if (p == c) { ties++; System.out.println("It is a tie."); }
        else if (Math.floorMod(p - c, 5) < 3) { wins++; System.out.println("You win!"); }
        else { losses++; System.out.println("You lose."); }
        System.out.println("Wins: " + wins + ", losses: " + losses + ", ties: " + ties);
    }

    public static void main(String[] args) {
        do {
            round();
            System.out.print("Play again (y/n)? ");
        } while (in.next().equals("y"));
    }
}
