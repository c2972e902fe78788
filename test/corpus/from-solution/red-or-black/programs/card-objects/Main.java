import java.util.*;

public class Main {
    static class Card {
        String rank, suit;
        Card(String r, String s) { rank = r; suit = s; }
        boolean isRed() { return suit.equals("Hearts") || suit.equals("Diamonds"); }
        public String toString() { return rank + " of " + suit; }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        ArrayList<Card> deck = new ArrayList<>();
        for (String s : "Clubs Diamonds Hearts Spades".split(" "))
            for (String r : "Two Three Four Five Six Seven Eight Nine Ten Jack Queen King Ace".split(" "))
                deck.add(new Card(r, s));
        Collections.shuffle(deck);
        int score = 0;
        for (int i = 1; i <= 10; i++) {
            System.out.println("--- Card " + i + " of 10 ---");
            System.out.println("Enter r for red or b for black:");
            String g = in.next();
            while (!g.equals("r") && !g.equals("b")) {
                System.out.println("I didn't understand that.");
                System.out.println("Enter r for red or b for black:");
                g = in.next();
            }
            Card c = deck.remove(0);
            System.out.println("Card dealt: " + c);
            if (c.isRed() == g.equals("r")) {
                System.out.println("Good guess! +1 point");
                score++;
            } else {
                System.out.println("Sorry, that was wrong.");
            }
            System.out.println("Current score: " + score);
        }
        System.out.println("Your final score is " + score + ".");
        System.out.println(score >= 7 ? "You must be psychic!" : "Thanks for playing.");
    }
}
