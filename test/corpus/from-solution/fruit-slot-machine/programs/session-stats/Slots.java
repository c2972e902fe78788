import java.util.Scanner;

public class Slots {
    static final String[] PICS = {"Cherry", "Orange", "Plum", "Bell", "Melon", "Bar"};

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int bank = 50, spins = 0, betSum = 0, winSum = 0;
        boolean done = false;
        System.out.println("Slot Machine Simulator");
        System.out.println("Your balance is $" + bank);
        while (!done) {
            System.out.println("Please type your bet:");
            int bet = Integer.parseInt(s.nextLine().trim());
            if (bet > bank) {
                System.out.println("Insufficient funds, you only have $" + bank);
            } else if (bet < 1) {
                System.out.println("Error, the minimum bet is $1");
            } else {
                spins++;
                bank -= bet;
                betSum += bet;
                System.out.println("Spin #" + spins);
                int[] seen = new int[6];
                int best = 0;
                for (int i = 1; i <= 3; i++) {
                    int n = (int) (Math.random() * PICS.length);
                    System.out.println("Reel " + i + ": " + PICS[n]);
                    seen[n]++;
                    best = Math.max(best, seen[n]);
                }
                int won = 0;
                if (best == 3) won = 10 * bet;
                if (best == 2) won = 2 * bet;
                if (won > 0) System.out.println("You matched " + best + " and won $" + won);
                else System.out.println("You did not win anything");
                bank += won;
                winSum += won;
                System.out.println("Your balance is $" + bank);
                if (bank == 0) {
                    System.out.println("You lost all of your money");
                    done = true;
                } else {
                    System.out.println("Keep playing? y/n");
                    done = s.nextLine().trim().equals("n");
                }
            }
        }
        System.out.println("Number of spins: " + spins);
        System.out.println("Sum of bets: $" + betSum);
        System.out.println("Sum of winnings: $" + winSum);
        System.out.println("You leave with $" + bank);
    }
}
