import java.util.*;
class Card {
    int value; String suit;
    Card(int v, String s) { value = v; suit = s; }
    public String toString() {
        String r = "" + value;
        if (value == 11) r = "Jack";
        if (value == 12) r = "Queen";
        if (value == 13) r = "King";
        if (value == 14) r = "Ace";
        return r + " of " + suit;
    }
}
public class CardGame {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        ArrayList<Card> deck = new ArrayList<>();
        for (String s : new String[]{"Spades", "Hearts", "Diamonds", "Clubs"})
            for (int v = 2; v <= 14; v++) deck.add(new Card(v, s));
        int balance = 50, count = 0;
        System.out.println("Highest card wins. Aces are high. Bet 0 to cash out.");
        while (balance > 0) {
            System.out.println("Current balance: " + balance + " chips");
            System.out.print("Place your bet: ");
            int wager = scan.nextInt();
            while (wager < 0 || wager > balance) {
                System.out.print("Invalid bet! Enter 0 to " + balance + ": ");
                wager = scan.nextInt();
            }
            if (wager == 0) break;
            System.out.println("Shuffling...");
            Collections.shuffle(deck);
            Card mine = deck.get(0), his = deck.get(1);
            System.out.println("Player has " + mine);
            System.out.println("Dealer has " + his);
            if (mine.value > his.value) { balance += wager; System.out.println("Player wins!"); }
            else if (mine.value < his.value) { balance -= wager; System.out.println("Dealer wins!"); }
            else System.out.println("Tie!");
            count++;
            System.out.println();
        }
        System.out.println("Total hands: " + count + "\nEnding balance: " + balance + "\nCome back soon!");
    }
}
