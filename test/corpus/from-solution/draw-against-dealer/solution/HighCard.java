import java.util.Random;
import java.util.Scanner;

public class HighCard {
    static final String[] RANKS = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"};
    static final String[] SUITS = {"Clubs", "Diamonds", "Hearts", "Spades"};
    static final Random RANDOM = new Random();

    static int draw(String label) {
        int rank = RANDOM.nextInt(13);
        System.out.println(label + " card: " + RANKS[rank] + " of " + SUITS[RANDOM.nextInt(4)]);
        return rank;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int chips = 3;
        do {
            int player = draw("Your"), dealer = draw("Dealer's");
            chips += Integer.signum(player - dealer);
            System.out.println(player > dealer ? "You win." : player < dealer ? "Dealer wins." : "Tie.");
            System.out.println("Chips: " + chips);
            if (chips == 0) {
                System.out.println("You are out of chips.");
                return;
            }
            System.out.print("Play again (y/n)? ");
        } while (in.next().equalsIgnoreCase("y"));
        System.out.println("You leave with " + chips + " chips.");
    }
}
