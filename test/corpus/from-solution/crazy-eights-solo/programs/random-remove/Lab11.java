import java.util.*;
public class Lab11 {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        ArrayList<String> box = new ArrayList<>(), deck = new ArrayList<>(), mine = new ArrayList<>();
        String[] ranks = {"A", "K", "Q", "J", "10", "9", "8", "7", "6", "5", "4", "3", "2"};
        for (int i = 0; i < 52; i++) box.add(ranks[i % 13] + "SHDC".charAt(i / 13));
        while (box.size() > 0) deck.add(box.remove((int) (Math.random() * box.size())));
        for (int i = 0; i < 4; i++) mine.add(deck.remove(0));
        String top = deck.remove(0);
        int moves = 0;
        do {
            System.out.println("Top = " + top + " | Hand = " + String.join(", ", mine));
            System.out.print("Position to play, or 0 for a new card: ");
            int k = s.nextInt() - 1;
            moves++;
            if (k == -1) { mine.add(deck.remove(0)); System.out.println("Drawn: " + mine.get(mine.size() - 1)); }
            else if (k >= mine.size()) System.out.println("Error: no such position");
            else if (mine.get(k).startsWith("8") || mine.get(k).charAt(0) == top.charAt(0) || mine.get(k).endsWith(top.substring(top.length() - 1))) top = mine.remove(k);
            else System.out.println("Error: card must match");
        } while (moves < 10 && mine.size() > 0);
        System.out.println(mine.size() == 0 ? "You win! Moves: " + moves : "You lose! Cards left: " + mine.size());
        System.out.println("Thanks for playing.");
    }
}
