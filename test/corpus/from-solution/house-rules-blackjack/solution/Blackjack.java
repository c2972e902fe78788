import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Scanner;

public class Blackjack {
    static final int[] CARDS = {11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10};
    static final Random RANDOM = new Random();
    static final Scanner IN = new Scanner(System.in);

    static void deal(List<Integer> hand) {
        hand.add(CARDS[RANDOM.nextInt(CARDS.length)]);
    }

    static int score(List<Integer> hand) {
        int total = 0, aces = 0;
        for (int card : hand) {
            total += card;
            if (card == 11) aces++;
        }
        for (; total > 21 && aces > 0; aces--) total -= 10;
        return total;
    }

    static boolean yes(String question) {
        System.out.print(question + " (y/n): ");
        return IN.nextLine().trim().equals("y");
    }

    static void play() {
        List<Integer> player = new ArrayList<>(), dealer = new ArrayList<>();
        deal(player);
        deal(player);
        deal(dealer);
        deal(dealer);
        System.out.println("Your cards: " + player + ", score: " + score(player));
        System.out.println("Dealer's first card: " + dealer.get(0));
        while (score(player) < 21 && yes("Another card?")) {
            deal(player);
            System.out.println("Your cards: " + player + ", score: " + score(player));
        }
        int p = score(player);
        while (p <= 21 && score(dealer) < 17) deal(dealer);
        int d = score(dealer);
        System.out.println("Your final hand: " + player + ", final score: " + p);
        System.out.println("Dealer's final hand: " + dealer + ", final score: " + d);
        if (p > 21) System.out.println("You lose.");
        else if (d > 21 || p > d) System.out.println("You win.");
        else if (p < d) System.out.println("You lose.");
        else System.out.println("It's a draw.");
    }

    public static void main(String[] args) {
        System.out.println("Welcome to Blackjack!");
        do {
            play();
        } while (yes("Play again?"));
        System.out.println("Thanks for playing!");
    }
}
