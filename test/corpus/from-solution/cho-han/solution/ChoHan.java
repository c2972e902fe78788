import java.util.Random;
import java.util.Scanner;

public class ChoHan {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        int coins = 100;
        System.out.println("Welcome to the dice house!");
        while (coins > 0) {
            System.out.println("You have " + coins + " coins.");
            int bet;
            while (true) {
                System.out.print("Your bet (0 to stop): ");
                bet = in.nextInt();
                if (bet >= 0 && bet <= coins) break;
                System.out.println("You cannot bet that.");
            }
            if (bet == 0) break;
            System.out.print("Cho or han? ");
            boolean even = in.next().equalsIgnoreCase("cho");
            int first = random.nextInt(6) + 1, second = random.nextInt(6) + 1;
            System.out.println("The dice show " + first + " and " + second + ".");
            if (((first + second) % 2 == 0) == even) {
                System.out.println("You won!");
                System.out.println("The house takes a fee of " + bet / 10 + ".");
                coins += bet - bet / 10;
            } else {
                System.out.println("You lost.");
                coins -= bet;
            }
        }
        if (coins == 0) System.out.println("You are out of coins.");
        System.out.println("Final coins: " + coins);
    }
}
