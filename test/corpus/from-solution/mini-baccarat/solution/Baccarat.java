import java.util.*;

public class Baccarat {
    static final String[] RANKS = {"Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"};
    static final String[] SUITS = {"Clubs", "Diamonds", "Hearts", "Spades"};

    static int value(List<Integer> hand) {
        int sum = 0;
        for (int card : hand) if (card % 13 < 9) sum += card % 13 + 1;
        return sum % 10;
    }

    static void show(String who, List<Integer> hand) {
        List<String> names = new ArrayList<>();
        for (int card : hand) names.add(RANKS[card % 13] + " of " + SUITS[card / 13]);
        System.out.println(who + ": " + String.join(", ", names) + " (value " + value(hand) + ")");
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int chips = 100;
        for (int round = 0; round < 5; round++) {
            System.out.print("Back player or banker (p/b)? ");
            String bet = in.next();
            List<Integer> deck = new ArrayList<>(), player = new ArrayList<>(), banker = new ArrayList<>();
            for (int i = 0; i < 52; i++) deck.add(i);
            Collections.shuffle(deck);
            for (int i = 0; i < 4; i++) (i < 2 ? player : banker).add(deck.remove(0));
            if (value(player) < 8 && value(banker) < 8) {
                if (value(player) <= 5) player.add(deck.remove(0));
                if (value(banker) <= 5) banker.add(deck.remove(0));
            }
            show("Player", player);
            show("Banker", banker);
            if (value(player) > value(banker)) {
                System.out.println("Player wins.");
                chips += bet.equals("p") ? 10 : -10;
            } else if (value(player) < value(banker)) {
                System.out.println("Banker wins.");
                chips += bet.equals("b") ? 10 : -10;
            } else System.out.println("It is a tie.");
            System.out.println("Chips: " + chips);
        }
        System.out.println("You finish with " + chips + " chips.");
    }
}
