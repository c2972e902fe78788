import java.util.*;
public class Poker {
    static String[] ranks = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"};
    static String[] suits = {"S", "H", "D", "C"};
    static void deal() {
        List<Integer> deck = new ArrayList<>();
        for (int i = 0; i < 52; i++) deck.add(i);
        int[] r = new int[13], s = new int[4];
        List<String> hand = new ArrayList<>(), pairs = new ArrayList<>();
        while (hand.size() < 5) {
            int c = deck.remove((int) (Math.random() * deck.size()));
            r[c / 4]++;
            s[c % 4]++;
            hand.add(ranks[c / 4] + suits[c % 4]);
        }
        System.out.println("The dealer gives you " + hand);
        for (int x : s) if (x == 5) { System.out.println("Result: flush"); return; }
        for (int i = 0; i < 13; i++) {
            if (r[i] >= 3) { System.out.println("Result: three of a kind (" + ranks[i] + "'s)"); return; }
            if (r[i] == 2) pairs.add(ranks[i]);
        }
        if (pairs.size() == 2) System.out.println("Result: two pair");
        else if (pairs.size() == 1) System.out.println("Result: pair (" + pairs.get(0) + "'s)");
        else System.out.println("Result: nothing");
    }
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        System.out.println("Welcome to the card table.");
        while (true) {
            deal();
            System.out.println("Keep playing? y or n");
            if (kb.nextLine().startsWith("n")) break;
        }
        System.out.println("Goodbye");
    }
}
