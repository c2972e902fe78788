import java.util.Random;
import java.util.Scanner;
class Die {
    private int value;
    private Random rand = new Random();
    public Die() { roll(); }
    public void roll() { value = rand.nextInt(6) + 1; }
    public int getValue() { return value; }
}
public class DiceGame {
    static Die a = new Die(), b = new Die();
    static int turn(String name) {
        a.roll(); b.roll();
        int sum = a.getValue() + b.getValue();
        System.out.println(name + ": " + a.getValue() + " + " + b.getValue() + " = " + sum);
        return sum;
    }
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        int userWins = 0, compWins = 0, ties = 0;
        System.out.print("Rounds to play: ");
        int rounds = keyboard.nextInt();
        keyboard.nextLine();
        for (int i = 1; i <= rounds; i++) {
            System.out.println("======= Round " + i + " of " + rounds + " =======");
            int u = turn("Player");
            System.out.print("Would you like to re-roll? (y/n) ");
            if (keyboard.nextLine().equalsIgnoreCase("y")) u = turn("Player");
            int c = turn("Computer");
            if (u > c) { userWins++; System.out.println("Player wins round " + i); }
            else if (c > u) { compWins++; System.out.println("Computer wins round " + i); }
            else { ties++; System.out.println("Round " + i + " is tied"); }
        }
        System.out.println("Computer....." + compWins);
        System.out.println("Player......." + userWins);
        System.out.println("Ties........." + ties);
        if (userWins > compWins) System.out.println("The grand winner is the player!");
        else if (compWins > userWins) System.out.println("The grand winner is the computer!");
        else System.out.println("The match ended in a draw!");
    }
}
