import java.util.*;

public class Blackjack {
    static String[] ranks = {"Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"};
    static String[] suits = {"Spades", "Hearts", "Diamonds", "Clubs"};

    static String name(int c) {
        return ranks[c % 13] + " of " + suits[c / 13];
    }

    static int total(List<Integer> hand) {
        int sum = 0;
        boolean ace = false;
        for (int c : hand) {
            sum += Math.min(c % 13 + 1, 10);
            if (c % 13 == 0) ace = true;
        }
        if (ace && sum <= 11) sum += 10;
        return sum;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int wins = 0, losses = 0, ties = 0;
        System.out.println("Welcome to Blackjack!");
        do {
            List<Integer> deck = new ArrayList<>();
            for (int i = 0; i < 52; i++) deck.add(i);
            Collections.shuffle(deck);
            List<Integer> me = new ArrayList<>();
            List<Integer> dealer = new ArrayList<>();
            for (int i = 0; i < 2; i++) {
                me.add(deck.remove(0));
                dealer.add(deck.remove(0));
            }
            System.out.println("Your cards: " + name(me.get(0)) + ", " + name(me.get(1)));
            System.out.println("Your total: " + total(me));
            System.out.println("Dealer shows: " + name(dealer.get(0)));
            while (total(me) < 21) {
                System.out.print("Hit or stand (h/s)? ");
                if (in.next().equals("s")) break;
                int c = deck.remove(0);
                me.add(c);
                System.out.println("You draw: " + name(c));
                System.out.println("Your total: " + total(me));
            }
            if (total(me) > 21) {
                System.out.println("You bust. Dealer wins.");
                losses++;
            } else {
                System.out.println("Dealer reveals: " + name(dealer.get(1)));
                while (total(dealer) < 17) {
                    int c = deck.remove(0);
                    dealer.add(c);
                    System.out.println("Dealer draws: " + name(c));
                }
                System.out.println("Dealer total: " + total(dealer));
                if (total(dealer) > 21 || total(me) > total(dealer)) {
                    System.out.println("You win!");
                    wins++;
                } else if (total(me) < total(dealer)) {
                    System.out.println("Dealer wins.");
                    losses++;
                } else {
                    System.out.println("Tie.");
                    ties++;
                }
            }
            System.out.print("Play again (y/n)? ");
        } while (in.next().equals("y"));
        System.out.println("Wins: " + wins + ", Losses: " + losses + ", Ties: " + ties);
        System.out.println("Thanks for playing!");
    }
}
