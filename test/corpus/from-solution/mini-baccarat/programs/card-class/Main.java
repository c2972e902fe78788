import java.util.*;

class Card {
    int rank;
    String suit;
    Card(int r, String s) { rank = r; suit = s; }
    public String toString() {
        return "Ace 2 3 4 5 6 7 8 9 10 Jack Queen King".split(" ")[rank - 1] + " of " + suit;
    }
}

public class Main {
    static int count(List<Card> h) {
        int n = 0;
        for (Card c : h) n += Math.min(c.rank, 10);
        return n % 10;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int chips = 100, played = 0;
        while (played++ < 5) {
            System.out.print("Place your bet on the player (p) or the banker (b): ");
            char c = sc.next().charAt(0);
            Stack<Card> deck = new Stack<>();
            for (String s : List.of("Hearts", "Spades", "Clubs", "Diamonds"))
                for (int r = 1; r <= 13; r++) deck.push(new Card(r, s));
            Collections.shuffle(deck);
            System.out.println("Shuffling...");
            List<Card> p = new ArrayList<>(List.of(deck.pop(), deck.pop()));
            List<Card> b = new ArrayList<>(List.of(deck.pop(), deck.pop()));
            boolean stop = count(p) > 7 || count(b) > 7;
            if (!stop && count(p) < 6) p.add(deck.pop());
            if (!stop && count(b) < 6) b.add(deck.pop());
            System.out.println("PLAYER " + p + " is worth " + count(p));
            System.out.println("BANKER " + b + " is worth " + count(b));
            int sign = Integer.compare(count(p), count(b));
            System.out.println(sign > 0 ? "PLAYER WINS" : sign < 0 ? "BANKER WINS" : "TIE GAME");
            int change = (c == 'p' ? 10 : -10) * sign;
            chips += change;
            System.out.printf("Chips: %d (%+d)%n", chips, change);
        }
        System.out.println("Thanks for playing! Final chip count: " + chips);
    }
}
