import java.util.Random;
import java.util.Scanner;

public class OddOrEven {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        Random rand = new Random();
        System.out.println("Odd or Even");
        do {
            int you = 0, comp = 0;
            System.out.print("How many rounds? ");
            int rounds = input.nextInt();
            for (int i = 1; i <= rounds; i++) {
                System.out.println("Round " + i + ":");
                System.out.print("Your call (odd/even): ");
                String call = input.next();
                int f;
                do {
                    System.out.print("How many fingers (0-5)? ");
                    f = input.nextInt();
                    if (f < 0 || f > 5) System.out.println("That is not from 0 to 5!");
                } while (f < 0 || f > 5);
                int c = rand.nextInt(6);
                String kind = (f + c) % 2 == 0 ? "even" : "odd";
                System.out.println("Computer shows " + c);
                System.out.println("The total is " + (f + c) + " which is " + kind);
                if (kind.equals(call)) {
                    you++;
                    System.out.println("You win the round!");
                } else {
                    comp++;
                    System.out.println("Computer wins the round!");
                }
                System.out.println("Score: You " + you + ", Computer " + comp);
            }
            if (you > comp) System.out.println("You win the match.");
            else if (you < comp) System.out.println("Computer wins the match.");
            else System.out.println("The match is a tie.");
            System.out.print("Play again? (y/n): ");
        } while (input.next().equals("y"));
        System.out.println("Thanks for playing!");
    }
}
