import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Scanner;

public class AceyDeucey {
    static final String[] RANKS = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"};
    static final String[] SUITS = {"Clubs", "Diamonds", "Hearts", "Spades"};
    static final int MAX_ROUNDS = 6;

    static String name(int card) {
        return RANKS[card % 13] + " of " + SUITS[card / 13];
    }

    static int readBet(Scanner in, int chips) {
        while (true) {
            System.out.print("Your bet: ");
            int bet = in.nextInt();
            if (bet >= 0 && bet <= chips) return bet;
            System.out.println("Invalid bet.");
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        List<Integer> deck = new ArrayList<>();
        for (int card = 0; card < 52; card++) deck.add(card);
        Collections.shuffle(deck);

        int chips = 100;
        System.out.println("Welcome to Acey-Deucey. You start with 100 chips.");
        for (int round = 1; ; round++) {
            int first = deck.remove(0), second = deck.remove(0);
            System.out.println("Round " + round);
            System.out.println("Cards: " + name(first) + " and " + name(second));
            int bet = readBet(in, chips);
            if (bet == 0) {
                System.out.println("You pass.");
            } else {
                int third = deck.remove(0);
                System.out.println("Third card: " + name(third));
                int low = Math.min(first % 13, second % 13);
                int high = Math.max(first % 13, second % 13);
                if (low < third % 13 && third % 13 < high) {
                    System.out.println("You win!");
                    chips += bet;
                } else {
                    System.out.println("You lose.");
                    chips -= bet;
                }
            }
            System.out.println("Chips: " + chips);
            if (chips == 0 || round == MAX_ROUNDS) break;
            System.out.print("Another round (y/n)? ");
            if (!in.next().equals("y")) break;
        }
        System.out.println("Final chips: " + chips);
    }
}
