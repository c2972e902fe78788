import java.util.Random;
import java.util.Scanner;

public class HighCard {
    static final String[] RANKS = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"};
    static final String[] SUITS = {"Clubs", "Diamonds", "Hearts", "Spades"};

    static String name(int card) {
        return RANKS[card % 13] + " of " + SUITS[card / 13];
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        int chips = 50, hands = 0;
        System.out.println("Welcome to High Card!");
        while (chips > 0) {
            System.out.println("You have " + chips + " chips.");
            System.out.print("Your bet (0 to stop): ");
            int bet = in.nextInt();
            if (bet == 0) break;
            if (bet < 0 || bet > chips) {
                System.out.println("That bet is not allowed.");
                continue;
            }
            int player = random.nextInt(52), dealer;
            do dealer = random.nextInt(52); while (dealer == player);
            hands++;
            System.out.println("Your card: " + name(player));
            System.out.println("Dealer's card: " + name(dealer));
            if (player % 13 > dealer % 13) { System.out.println("You win."); chips += bet; }
            else if (player % 13 < dealer % 13) { System.out.println("The dealer wins."); chips -= bet; }
            else System.out.println("It is a tie.");
        }
        System.out.println("Hands played: " + hands);
        System.out.println("Final chips: " + chips);
    }
}
