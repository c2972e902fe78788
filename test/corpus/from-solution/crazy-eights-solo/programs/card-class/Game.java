import java.util.*;
class Card {
    String rank, suit;
    Card(String r, String s) { rank = r; suit = s; }
    boolean fits(Card o) { return rank.equals("8") || rank.equals(o.rank) || suit.equals(o.suit); }
    public String toString() { return rank + suit; }
}
public class Game {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        Stack<Card> deck = new Stack<>();
        for (String r : "2,3,4,5,6,7,8,9,10,J,Q,K,A".split(","))
            for (String s : "H,S,C,D".split(",")) deck.push(new Card(r, s));
        Collections.shuffle(deck, new Random());
        ArrayList<Card> hand = new ArrayList<>();
        while (hand.size() < 4) hand.add(deck.pop());
        Card up = deck.pop();
        for (int turn = 1; turn <= 10; turn++) {
            System.out.println("== Turn " + turn + " of 10 ==");
            System.out.println("You are holding " + hand);
            System.out.println("Discard pile shows " + up);
            System.out.println("Which card? (0 = draw)");
            int p = kb.nextInt();
            if (p == 0) { Card c = deck.pop(); hand.add(c); System.out.println("You picked up the " + c); }
            else if (p > hand.size()) System.out.println("You don't have that many cards.");
            else if (hand.get(p - 1).fits(up)) { up = hand.remove(p - 1); System.out.println("Played " + up); }
            else System.out.println(hand.get(p - 1) + " can't go on " + up);
            if (hand.isEmpty()) { System.out.println("Winner! Turns used: " + turn); return; }
        }
        System.out.println("You lost with " + hand.size() + " card(s) still in hand.");
    }
}
