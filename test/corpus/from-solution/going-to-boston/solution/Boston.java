import java.util.Random;
import java.util.Scanner;

public class Boston {
    static final Random RANDOM = new Random();

    static int rollDie() { return RANDOM.nextInt(6) + 1; }

    static int turn(String who) {
        int score = 0;
        for (int dice = 3; dice >= 1; dice--) {
            int best = 0;
            System.out.print(who + " throws");
            for (int i = 0; i < dice; i++) {
                int die = rollDie();
                System.out.print(" " + die);
                best = Math.max(best, die);
            }
            System.out.println(" and keeps " + best + ".");
            score += best;
        }
        System.out.println(who + " scores " + score + ".");
        return score;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rounds;
        while (true) {
            System.out.print("How many rounds (1-4)? ");
            rounds = Integer.parseInt(in.nextLine().trim());
            if (rounds >= 1 && rounds <= 4) break;
            System.out.println("That is out of range.");
        }
        int player = 0, computer = 0;
        for (int r = 0; r < rounds; r++) {
            System.out.print("Press Enter to throw. ");
            in.nextLine();
            int p = turn("Player"), c = turn("Computer");
            if (p > c) { player++; System.out.println("Player takes the round."); }
            else if (c > p) { computer++; System.out.println("Computer takes the round."); }
            else System.out.println("The round is a tie.");
        }
        System.out.println("Rounds won: player " + player + ", computer " + computer);
        if (player > computer) System.out.println("Player wins the match!");
        else if (computer > player) System.out.println("Computer wins the match!");
        else System.out.println("The match is drawn.");
    }
}
