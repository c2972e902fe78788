import java.util.ArrayList;
import java.util.Random;
import java.util.Scanner;

class Deck {
    private ArrayList<String> cards = new ArrayList<>();
    private static Random gen = new Random();

    Deck() {
        for (String s : "Clubs Diamonds Hearts Spades".split(" "))
            for (String r : "2 3 4 5 6 7 8 9 10 J Q K A".split(" "))
                cards.add(r + "-" + s);
    }

    String deal() { return cards.remove(gen.nextInt(cards.size())); }
}

class Hand {
    ArrayList<String> cards = new ArrayList<>();

    int value() {
        int v = 0, aces = 0;
        for (String c : cards) {
            String r = c.split("-")[0];
            if (r.equals("A")) { v += 11; aces++; }
            else if ("JQK".contains(r)) v += 10;
            else v += Integer.parseInt(r);
        }
        while (v > 21 && aces > 0) { v -= 10; aces--; }
        return v;
    }

    public String toString() { return cards + " (value: " + value() + ")"; }
}

public class Main {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int wins = 0, losses = 0, ties = 0, game = 0;
        boolean playing = true;
        while (playing) {
            System.out.println("======== GAME #" + (++game) + " ========");
            Deck deck = new Deck();
            Hand player = new Hand(), dealer = new Hand();
            player.cards.add(deck.deal());
            dealer.cards.add(deck.deal());
            player.cards.add(deck.deal());
            dealer.cards.add(deck.deal());
            System.out.println("Your hand: " + player);
            System.out.println("Dealer hand: [" + dealer.cards.get(0) + ", ???]");
            while (player.value() < 21) {
                System.out.println("Do you want to (h)it or (s)tand?");
                if (!scan.nextLine().trim().equalsIgnoreCase("h")) break;
                player.cards.add(deck.deal());
                System.out.println("Your hand: " + player);
            }
            if (player.value() > 21) {
                System.out.println("You went over 21, you lose.");
                losses++;
            } else {
                System.out.println("Dealer hand: " + dealer);
                while (dealer.value() < 17) {
                    dealer.cards.add(deck.deal());
                    System.out.println("Dealer hits: " + dealer);
                }
                if (dealer.value() > 21 || dealer.value() < player.value()) {
                    System.out.println("You won this hand.");
                    wins++;
                } else if (dealer.value() == player.value()) {
                    System.out.println("This hand is a tie.");
                    ties++;
                } else {
                    System.out.println("The dealer won this hand.");
                    losses++;
                }
            }
            System.out.println("Would you like to keep playing? (y/n)");
            playing = scan.nextLine().trim().equalsIgnoreCase("y");
        }
        System.out.println("Games played: " + game);
        System.out.println("Player wins: " + wins);
        System.out.println("Player losses: " + losses);
        System.out.println("Ties: " + ties);
    }
}
