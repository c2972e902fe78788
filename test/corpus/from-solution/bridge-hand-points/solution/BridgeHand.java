import java.util.*;

public class BridgeHand {
    static final String[] RANKS = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"};
    static final String[] SUITS = {"Clubs", "Diamonds", "Hearts", "Spades"};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        List<Integer> deck = new ArrayList<>();
        for (int i = 0; i < 52; i++) deck.add(i);
        int best = 0;
        do {
            System.out.print("How many cards (5-13)? ");
            int count = in.nextInt(), points = 0;
            Collections.shuffle(deck);
            for (int card : deck.subList(0, count)) {
                System.out.println(RANKS[card % 13] + " of " + SUITS[card / 13]);
                points += Math.max(0, card % 13 - 8);
            }
            System.out.println("Points: " + points);
            System.out.println(points >= 10 ? "Open the bidding." : "Pass.");
            best = Math.max(best, points);
            System.out.print("Another hand (y/n)? ");
        } while (in.next().equals("y"));
        System.out.println("Best hand: " + best);
    }
}
