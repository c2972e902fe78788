import java.util.Random;
import java.util.Scanner;

public class Slots {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random rand = new Random();
        String[] names = {"Cherry", "Lemon", "Bell", "Seven"};
        int balance = 100;
        int spins = 0;
        boolean playing = true;
        System.out.println("Welcome to the slot machine!");
        System.out.println("Balance: " + balance);
        while (playing) {
            System.out.print("Your bet (0 to quit): ");
            int bet = in.nextInt();
            if (bet == 0) {
                playing = false;
            } else if (bet < 0 || bet > balance) {
                System.out.println("Invalid bet.");
            } else {
                balance -= bet;
                spins++;
                int a = rand.nextInt(4);
                int b = rand.nextInt(4);
                int c = rand.nextInt(4);
                System.out.println("Reels: " + names[a] + " " + names[b] + " " + names[c]);
                int payout = 0;
                if (a == 3 && b == 3 && c == 3) {
                    payout = bet * 10;
                    System.out.println("Jackpot! Payout: " + payout);
                } else if (a == b && b == c) {
                    payout = bet * 5;
                    System.out.println("Three of a kind! Payout: " + payout);
                } else if (a == b || b == c || a == c) {
                    payout = bet;
                    System.out.println("Pair! Payout: " + payout);
                } else {
                    System.out.println("No match.");
                }
                balance += payout;
                System.out.println("Balance: " + balance);
                if (balance == 0) {
                    System.out.println("You are out of coins.");
                    playing = false;
                }
            }
        }
        System.out.println("Spins: " + spins);
        System.out.println("Final balance: " + balance);
    }
}
