import java.util.Random;
import java.util.Scanner;

public class Nim {
    static final int MAX_TAKE = 3;

    static int readMove(Scanner in, int pile) {
        while (true) {
            System.out.print("How many do you take (1-3)? ");
            int take = in.nextInt();
            if (take >= 1 && take <= Math.min(MAX_TAKE, pile)) return take;
            System.out.println("Invalid move.");
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        int pile = 12 + random.nextInt(7);
        boolean playersTurn = true;
        System.out.println("Welcome to Nim!");
        while (pile > 0) {
            System.out.println("Sticks in the pile: " + pile);
            int take;
            if (playersTurn) {
                take = readMove(in, pile);
                System.out.println("You take " + take + ".");
            } else {
                take = 1 + random.nextInt(Math.min(MAX_TAKE, pile));
                System.out.println("Computer takes " + take + ".");
            }
            pile -= take;
            playersTurn = !playersTurn;
        }
        System.out.println(playersTurn ? "You win!" : "Computer wins!");
    }
}
