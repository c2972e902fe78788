import java.util.Random;
import java.util.Scanner;

public class Main {
    static Random r = new Random();
    static int roll() {
        int one = r.nextInt(6);
        int two = r.nextInt(6);
        System.out.println("You rolled " + one + " + " + two + " = " + (one + two));
        return one + two;
    }
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int balance = 1000;
        String again = "y";
        System.out.println("You have $" + balance);
        while (again.equals("y")) {
            System.out.print("Enter wager: ");
            int wager = s.nextInt();
            while (wager > balance) {
                System.out.print("Invalid! Enter wager: ");
                wager = s.nextInt();
            }
            int sum = roll();
            boolean win;
            if (sum == 7 || sum == 11) win = true;
            else if (sum == 2 || sum == 3 || sum == 12) win = false;
            else {
                int point = sum;
                System.out.println("Point: " + point);
                do { sum = roll(); } while (sum != point && sum != 7);
                win = sum == point;
            }
            if (win) { System.out.println("You win"); balance += wager * 2; }
            else { System.out.println("You lose"); balance -= wager; }
            System.out.println("You have $" + balance);
            if (balance == 0) { System.out.println("You are busted"); return; }
            System.out.print("Play again? y/n ");
            again = s.next();
        }
        System.out.println("Final balance $" + balance);
    }
}
