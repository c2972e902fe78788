import java.util.*;

class HiddenWord {
    private String word;
    public HiddenWord(String w) { word = w; }
    public String getWord() { return word; }
    public String getHint(String guess) {
        String hint = "";
        for (int i = 0; i < guess.length(); i++) {
            String letter = guess.substring(i, i + 1);
            if (letter.equals(word.substring(i, i + 1)))
                hint += "G";
            else if (word.indexOf(letter) != -1)
                hint += "Y";
            else
                hint += "-";
        }
        return hint;
    }
}

public class WordGame {
    public static void main(String[] args) {
        String[] words = {"crane", "plant", "house", "brick", "storm", "lemon", "tiger", "cloud"};
        HiddenWord puzzle = new HiddenWord(words[(int) (Math.random() * words.length)]);
        Scanner in = new Scanner(System.in);
        System.out.println("I'm thinking of one of these: " + Arrays.toString(words));
        System.out.println("G = right spot, Y = wrong spot, - = not in word");
        for (int t = 1; t <= 5; t++) {
            System.out.print("Guess #" + t + ": ");
            String g = in.nextLine();
            if (g.length() != 5) {
                System.out.println("Invalid length, that one doesn't count.");
                t--;
                continue;
            }
            System.out.println("Hint: " + puzzle.getHint(g));
            if (g.equals(puzzle.getWord())) {
                System.out.println("Congrats! You won on guess " + t + ".");
                return;
            }
        }
        System.out.println("Out of guesses, you lose. The secret word was \"" + puzzle.getWord() + "\".");
    }
}
