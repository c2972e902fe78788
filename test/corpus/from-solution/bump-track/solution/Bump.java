import java.util.Random;
import java.util.Scanner;

public class Bump {
    static final int HOME = 15;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        int[] space = new int[2];
        System.out.println("Welcome to Bump!");
        for (int me = 0; ; me = 1 - me) {
            System.out.println("Player " + (me + 1) + "'s turn.");
            int dice;
            while (true) {
                System.out.print("How many dice (1 or 2)? ");
                dice = in.nextInt();
                if (dice == 1 || dice == 2) break;
                System.out.println("That is not allowed.");
            }
            int total = 0;
            for (int i = 0; i < dice; i++) total += random.nextInt(6) + 1;
            System.out.println("You rolled " + total + ".");
            if (space[me] + total > HOME) {
                System.out.println("Too far. You stay put.");
            } else {
                space[me] += total;
                if (space[me] == space[1 - me]) {
                    space[1 - me] = 0;
                    System.out.println("Bump! Your opponent goes back to the start.");
                }
            }
            System.out.println("Player 1 is on " + space[0] + ", player 2 is on " + space[1] + ".");
            if (space[me] == HOME) {
                System.out.println("Player " + (me + 1) + " wins!");
                return;
            }
        }
    }
}
