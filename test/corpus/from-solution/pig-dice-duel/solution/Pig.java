import java.util.Random;
import java.util.Scanner;

public class Pig {
    static final int COMPUTER_HOLDS_AT = 15;
    static final Scanner in = new Scanner(System.in);
    static final Random random = new Random();

    /** Plays one turn and returns the points that it earns. */
    static int turn(boolean human) {
        int total = 0;
        while (true) {
            int roll = random.nextInt(6) + 1;
            System.out.println((human ? "You" : "Computer") + " rolled a " + roll);
            if (roll == 1) {
                System.out.println("No points this turn.");
                return 0;
            }
            total += roll;
            System.out.println("Turn total: " + total);
            if (human) {
                System.out.print("Roll or hold (r/h)? ");
                if (in.next().equals("h")) return total;
            } else if (total >= COMPUTER_HOLDS_AT) {
                System.out.println("Computer holds.");
                return total;
            }
        }
    }

    public static void main(String[] args) {
        System.out.println("Welcome to Pig!");
        System.out.print("Target score: ");
        int target = in.nextInt();
        int you = 0, computer = 0;
        boolean human = true;
        while (you < target && computer < target) {
            if (human) you += turn(true);
            else computer += turn(false);
            System.out.println("Score: you " + you + ", computer " + computer);
            human = !human;
        }
        System.out.println(you >= target ? "You win!" : "The computer wins!");
    }
}
