import java.util.*;
class Puzzle {
    String word; StringBuilder view = new StringBuilder("______");
    Puzzle(String w) { word = w; }
    int reveal(char c) {
        int n = 0;
        for (int i = 0; i < word.length(); i++) if (word.charAt(i) == c) { view.setCharAt(i, c); n++; }
        return n;
    }
    boolean done() { return view.indexOf("_") < 0; }
}
public class WordGame {
    public static void main(String[] args) {
        String[] list = {"banana", "rocket", "letter", "garden", "tomato"};
        Puzzle p = new Puzzle(list[(int)(Math.random() * 5)]);
        Scanner sc = new Scanner(System.in); Set<Character> past = new HashSet<>();
        int prize = 0;
        for (int r = 1; r <= 6 && !p.done(); r++) {
            int w = new int[]{100, 200, 500}[(int)(Math.random() * 3)];
            System.out.println("--- Round " + r + " ---\nCurrent word: " + p.view + "\nSpinning... " + w);
            System.out.print("Guess a letter: ");
            char c = sc.next().charAt(0);
            if (!past.add(c)) { System.out.println("Thats a duplicate guess."); continue; }
            int n = p.reveal(c);
            prize += w * n;
            if (n > 0) System.out.println("Good guess! Matches: " + n + ", won " + w * n + ", total now " + prize);
            else System.out.println("Bad guess!");
        }
        System.out.println(p.done() ? "Congratulations, solved!" : "Game over.");
        System.out.println("It was " + p.word + " and you won " + prize);
    }
}
