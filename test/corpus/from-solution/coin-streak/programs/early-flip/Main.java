import java.util.Scanner;
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int purse = 100, streak = 0, round = 1;
        do {
            String side = Math.random() < 0.5 ? "heads" : "tails";
            System.out.print("Round " + round++ + ". Purse = " + purse + ". Bet? ");
            int bet = in.nextInt();
            while (bet < 0 || bet > purse) {
                System.out.print("Bet must be between 0 and " + purse + ". Bet? ");
                bet = in.nextInt();
            }
            if (bet == 0) break;
            System.out.print("Call it (h/t): ");
            String call = in.next().equals("h") ? "heads" : "tails";
            System.out.println("You called " + call + " and it landed on " + side);
            if (call.equals(side)) {
                purse += bet;
                System.out.println("You won! Streak: " + ++streak);
            } else {
                purse -= bet;
                streak = 0;
                System.out.println("You lost :(");
            }
        } while (purse > 0);
        if (purse == 0) System.out.println("Out of money!");
        System.out.println("Final purse: " + purse);
    }
}
