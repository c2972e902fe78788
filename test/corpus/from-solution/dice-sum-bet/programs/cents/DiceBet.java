import java.util.*;

public class DiceBet {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random r = new Random();
        double money = 100;
        boolean playing = true;
        System.out.printf("Welcome! You have $%.2f%n", money);
        while (playing) {
            System.out.print("Place your bet: $");
            double bet = in.nextDouble();
            while (bet > money) {
                System.out.print("Insufficient funds! Place your bet: $");
                bet = in.nextDouble();
            }
            System.out.print("Do you pick odd or even? ");
            String pick = in.next();
            int d1 = r.nextInt(6) + 1, d2 = r.nextInt(6) + 1;
            String parity = (d1 + d2) % 2 == 0 ? "even" : "odd";
            System.out.println("Rolled " + d1 + " + " + d2 + " = " + (d1 + d2) + " (" + parity + ")");
            if (pick.equalsIgnoreCase(parity)) {
                money += bet;
                System.out.printf("You won $%.2f!%n", bet);
            } else {
                money -= bet;
                System.out.printf("You lost $%.2f.%n", bet);
            }
            System.out.printf("Balance: $%.2f%n", money);
            if (money <= 0) {
                System.out.println("You're broke!");
                playing = false;
            } else {
                System.out.print("Keep playing? (y/n) ");
                playing = in.next().equals("y");
            }
        }
        System.out.printf("You leave with $%.2f%n", money);
    }
}
