import java.util.*;
public class WordGame {
    public static void main(String[] args) {
        List<String> l = Arrays.asList("tree", "state", "rose", "test", "store");
        Collections.shuffle(l);
        String answer = l.get(0), letters = "#";
        Scanner scan = new Scanner(System.in);
        int tries = 5;
        System.out.println("Try to guess my word. 5 mistakes and your out.");
        while (tries > 0) {
            String display = answer.replaceAll("[^" + letters + "]", "*");
            if (display.equals(answer)) break;
            System.out.println("\nSo far you have: " + display);
            System.out.println("Pick a letter:");
            String s = scan.nextLine().trim();
            if (letters.contains(s)) System.out.println("'" + s + "' was already picked.");
            else {
                letters += s;
                if (answer.contains(s)) System.out.println("Nice, there is a '" + s + "'.");
                else { tries--; System.out.println("Sorry, no '" + s + "'. Mistakes left: " + tries); }
            }
        }
        System.out.println("The word was \"" + answer + "\".");
        System.out.println(tries == 0 ? "You lost." : "You won.");
    }
}
