import java.util.*;

public class Blackjack {
    static int total(List<Integer> hand) {
        int t = 0;
        for (int c : hand) t += c;
        int aces = Collections.frequency(hand, 11);
        while (t > 21 && aces-- > 0) t -= 10;
        return t;
    }

    public static void main(String[] args) {
        int[] cards = {11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10};
        Random r = new Random();
        Scanner s = new Scanner(System.in);
        do {
            List<Integer> p = new ArrayList<>(), d = new ArrayList<>();
            for (int i = 0; i < 2; i++) p.add(cards[r.nextInt(13)]);
            for (int i = 0; i < 2; i++) d.add(cards[r.nextInt(13)]);
            System.out.println("Your cards: " + p + ", score: " + total(p));
            System.out.println("Dealer's first card: " + d.get(0));
            while (total(p) < 21) {
                System.out.print("Another card? (y/n): ");
                if (!s.next().equals("y")) break;
                p.add(cards[r.nextInt(13)]);
                System.out.println("Your cards: " + p + ", score: " + total(p));
            }
            while (total(p) <= 21 && total(d) <= 17) d.add(cards[r.nextInt(13)]);
            System.out.println("Your final hand: " + p + ", final score: " + total(p));
            System.out.println("Dealer's final hand: " + d + ", final score: " + total(d));
            if (total(p) > 21) System.out.println("You lose.");
            else if (total(d) > 21 || total(p) > total(d)) System.out.println("You win.");
            else if (total(p) == total(d)) System.out.println("It's a draw.");
            else System.out.println("You lose.");
            System.out.print("Play again? (y/n): ");
        } while (s.next().equals("y"));
    }
}
