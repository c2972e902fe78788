import java.util.*;

public class CardGame {
    public static void main(String[] args) {
        String[] r = {"Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"};
        String[] s = {"Spades", "Hearts", "Diamonds", "Clubs"};
        Scanner in = new Scanner(System.in);
        ArrayList<Integer> deck = new ArrayList<>();
        for (int i = 0; i < 52; i++) deck.add(i);
        int chips = 20, n = 0;
        while (chips >= 2) {
            Collections.shuffle(deck);
            n++;
            chips -= 2;
            System.out.println("--- Hand " + n + " ---");
            int a = deck.get(0), b = deck.get(1), c = deck.get(2);
            for (int i = 0; i < 3; i++)
                System.out.println("  " + r[deck.get(i) % 13] + " of " + s[deck.get(i) / 13]);
            String res = "nothing";
            if (a / 13 == b / 13 && b / 13 == c / 13) { res = "flush"; chips += 10; }
            else if (a % 13 == b % 13 || b % 13 == c % 13 || a % 13 == c % 13) { res = "match"; chips += 5; }
            System.out.println("Result: " + res);
            System.out.println("Balance: " + chips);
            if (chips >= 2) {
                System.out.println("Deal again? y/n");
                if (in.next().equals("n")) break;
            }
        }
        System.out.println("Ending balance: " + chips);
        System.out.println("Total hands: " + n);
    }
}
