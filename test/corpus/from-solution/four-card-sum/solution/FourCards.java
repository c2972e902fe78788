import java.util.*;

public class FourCards {
    static final String[] RANKS = {"Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"};
    static final String[] SUITS = {"Spades", "Hearts", "Diamonds", "Clubs"};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        List<Integer> deck = new ArrayList<>();
        for (int i = 0; i < 52; i++) deck.add(i);
        System.out.print("How many rounds? ");
        int rounds = in.nextInt(), right = 0;
        for (int round = 0; round < rounds; round++) {
            System.out.print("High or low (h/l)? ");
            boolean high = in.next().equals("h");
            Collections.shuffle(deck);
            int sum = 0;
            for (int card : deck.subList(0, 4)) {
                System.out.println(RANKS[card % 13] + " of " + SUITS[card / 13]);
                sum += card % 13 + 1;
            }
            System.out.println("Sum: " + sum);
            if (high == (sum > 28)) {
                right++;
                System.out.println("You were right.");
            } else System.out.println("You were wrong.");
        }
        System.out.println("Right guesses: " + right);
    }
}
