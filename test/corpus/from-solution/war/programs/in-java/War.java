import java.util.*;

public class War {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        ArrayList<Card> deck = new ArrayList<>();
        for (String s : new String[] {"Spades", "Hearts", "Diamonds", "Clubs"})
            for (int r = 2; r <= 14; r++) deck.add(new Card(r, s));
        Collections.shuffle(deck);
        System.out.println("War card game. Aces are high.");
        System.out.println("Enter the number of rounds:");
        int rounds = scan.nextInt();
        while (rounds < 1 || rounds > 10) {
            System.out.println("Invalid input.");
            System.out.println("Enter the number of rounds:");
            rounds = scan.nextInt();
        }
        int wins = 0, losses = 0;
        for (int i = 0; i < rounds; i++) {
            System.out.println("ROUND " + (i + 1) + " of " + rounds);
            Card p = deck.remove(0);
            Card c = deck.remove(0);
            System.out.println("Player has " + p);
            System.out.println("Computer has " + c);
            if (p.rank == c.rank) {
                System.out.println("It's a tie!");
            } else if (p.rank > c.rank) {
                wins++;
                System.out.println("Player takes the round!");
            } else {
                losses++;
                System.out.println("Computer takes the round!");
            }
            System.out.println("Player " + wins + " - Computer " + losses);
        }
        if (wins == losses) System.out.println("Game over: it's a draw.");
        else if (wins > losses) System.out.println("Game over: Player wins.");
        else System.out.println("Game over: Computer wins.");
    }
}

class Card {
    int rank;
    String suit;

    Card(int rank, String suit) {
        this.rank = rank;
        this.suit = suit;
    }

    public String toString() {
        String[] faces = {"Jack", "Queen", "King", "Ace"};
        if (rank > 10) return faces[rank - 11] + " of " + suit;
        return rank + " of " + suit;
    }
}
