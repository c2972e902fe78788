import java.util.*;

public class AceyDeucey {
    static String cardName(int value) {
        switch (value) {
            case 11: return "J";
            case 12: return "Q";
            case 13: return "K";
            case 14: return "A";
            default: return "" + value;
        }
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        ArrayList<Integer> deck = new ArrayList<>();
        for (int suit = 0; suit < 4; suit++)
            for (int v = 2; v <= 14; v++) deck.add(v);
        Collections.shuffle(deck);

        int bank = 100;
        System.out.println("Acey-Deucey Card Game");
        for (int round = 1; round <= 6 && bank > 0; round++) {
            System.out.println("\nRound " + round + " - money: $" + bank);
            int one = deck.remove(0), two = deck.remove(0);
            int lo = Math.min(one, two), hi = Math.max(one, two);
            System.out.println("Your cards are " + cardName(lo) + " and " + cardName(hi));
            if (hi - lo < 2) {
                System.out.println("Nothing fits between those.");
                continue;
            }
            int wager;
            boolean bad;
            do {
                System.out.print("Enter your bet: ");
                wager = scan.nextInt();
                bad = wager < 0 || wager > bank;
                if (bad) System.out.println("That bet is invalid.");
            } while (bad);
            if (wager == 0) {
                System.out.println("You passed.");
                continue;
            }
            int three = deck.remove(0);
            System.out.println("The third card is " + cardName(three));
            if (three > lo && three < hi) {
                bank += wager;
                System.out.println("You won $" + wager);
            } else {
                bank -= wager;
                System.out.println("You lost $" + wager);
            }
        }
        if (bank == 0) System.out.println("You went broke.");
        System.out.println("You finished with $" + bank);
    }
}
