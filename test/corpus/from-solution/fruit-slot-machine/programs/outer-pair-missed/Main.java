import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        Random rng = new Random();
        String[] fruit = {"Cherry", "Orange", "Plum", "Bell", "Melon", "Bar"};
        int balance = 50, totalBet = 0, totalWon = 0;
        System.out.println("JAVA SLOTS");
        System.out.println("Current balance: $" + balance);
        while (true) {
            System.out.print("Bet amount: ");
            int bet = input.nextInt();
            if (bet < 1 || bet > balance) {
                System.out.println("You can't bet that amount.");
                continue;
            }
            String[] row = new String[3];
            for (int i = 0; i < 3; i++) row[i] = fruit[rng.nextInt(fruit.length)];
            System.out.println(Arrays.toString(row));
            int payout = 0;
            if (row[0].equals(row[1]) && row[1].equals(row[2])) payout = bet * 10;
            else if (row[0].equals(row[1]) || row[1].equals(row[2])) payout = bet * 2;
            if (payout > 0) System.out.println("You won $" + payout);
            else System.out.println("Sorry, you won nothing");
            balance += payout - bet;
            totalBet += bet;
            totalWon += payout;
            System.out.println("Current balance: $" + balance);
            if (balance == 0) {
                System.out.println("No money left!");
                break;
            }
            System.out.print("Play again? (y/n): ");
            if (!input.next().equals("y")) break;
        }
        System.out.println("Total bet: $" + totalBet);
        System.out.println("Total won: $" + totalWon);
    }
}
