import java.util.Scanner;

public class OddEven {
    static int die() { return (int) (6 * Math.random() + 1); }

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        int bank = 100;
        System.out.println("Starting bankroll: " + bank + " dollars");
        while (true) {
            System.out.println("How much do you want to wager? (1-" + bank + ")");
            int wager = Integer.parseInt(kb.nextLine().trim());
            if (wager < 1 || wager > bank) {
                System.out.println("You cant bet more then you have, or less then 1.");
                continue;
            }
            System.out.println("Call it, odd or even:");
            boolean odd = kb.nextLine().trim().equals("odd");
            int a = die(), b = die();
            System.out.println("First die: " + a + "\nSecond die: " + b + "\nSum: " + (a + b));
            boolean won = odd == ((a + b) % 2 == 1);
            bank += won ? wager : -wager;
            System.out.println((won ? "Winner!" : "You lose!") + " You now have " + bank + " dollars");
            if (bank == 0) {
                System.out.println("No money left. Game over.");
                break;
            }
            System.out.println("Again? y/n");
            if (kb.nextLine().startsWith("n")) break;
        }
        System.out.println("Final bankroll: " + bank + " dollars");
    }
}
