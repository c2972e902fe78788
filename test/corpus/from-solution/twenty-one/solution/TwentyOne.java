import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Scanner;

public class TwentyOne {
    static final String[] RANKS = {"A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"};
    static final Scanner in = new Scanner(System.in);

    static int total(List<String> hand) {
        int sum = 0;
        int aces = 0;
        for (String card : hand) {
            if (card.equals("A")) {
                sum += 11;
                aces++;
            } else if ("JQK".contains(card)) {
                sum += 10;
            } else {
                sum += Integer.parseInt(card);
            }
        }
        while (sum > 21 && aces > 0) {
            sum -= 10;
            aces--;
        }
        return sum;
    }

    static void show(String label, List<String> hand) {
        System.out.println(label + ": " + String.join(" ", hand) + " (total " + total(hand) + ")");
    }

    /** Plays one hand. Returns 1 for a win, -1 for a loss and 0 for a tie. */
    static int playHand() {
        List<String> deck = new ArrayList<>();
        for (int suit = 0; suit < 4; suit++) {
            Collections.addAll(deck, RANKS);
        }
        Collections.shuffle(deck);
        List<String> player = new ArrayList<>();
        List<String> dealer = new ArrayList<>();
        player.add(deck.remove(0));
        player.add(deck.remove(0));
        dealer.add(deck.remove(0));
        dealer.add(deck.remove(0));
        System.out.println("Dealer shows: " + dealer.get(0));
        show("Your hand", player);
        while (total(player) < 21) {
            System.out.print("Hit or stand (h/s)? ");
            String answer = in.nextLine().trim();
            if (answer.equals("s")) {
                break;
            } else if (answer.equals("h")) {
                player.add(deck.remove(0));
                show("Your hand", player);
            } else {
                System.out.println("Please type h or s.");
            }
        }
        if (total(player) > 21) {
            System.out.println("You bust. Dealer wins.");
            return -1;
        }
        while (total(dealer) < 17) {
            dealer.add(deck.remove(0));
        }
        show("Dealer's hand", dealer);
        if (total(dealer) > 21) {
            System.out.println("Dealer busts. You win!");
            return 1;
        }
        if (total(player) > total(dealer)) {
            System.out.println("You win!");
            return 1;
        }
        if (total(player) < total(dealer)) {
            System.out.println("Dealer wins.");
            return -1;
        }
        System.out.println("It's a tie.");
        return 0;
    }

    public static void main(String[] args) {
        System.out.println("Welcome to Twenty-One!");
        int wins = 0, losses = 0, ties = 0;
        do {
            int result = playHand();
            if (result > 0) {
                wins++;
            } else if (result < 0) {
                losses++;
            } else {
                ties++;
            }
            System.out.print("Play again (y/n)? ");
        } while (in.nextLine().trim().equals("y"));
        System.out.println("Wins: " + wins + ", losses: " + losses + ", ties: " + ties);
        System.out.println("Thanks for playing!");
    }
}
