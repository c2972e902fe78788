import java.util.*;

public class WordGame {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        List<String> bank = Arrays.asList("apple", "letter", "street", "pasta", "teapot", "parrot");
        Collections.shuffle(bank);
        String answer = bank.get(0);
        ArrayList<Character> used = new ArrayList<>();
        int lives = 6, found = 0;
        System.out.println("Hello and welcome to my hangman game!!");
        System.out.println("Im thinking of a word with " + answer.length() + " letters. Good luck!");
        while (lives != 0 && found != answer.length()) {
            System.out.println();
            System.out.print("Here is what you have so far: ");
            for (char c : answer.toCharArray()) System.out.print(used.contains(c) ? c + " " : "_ ");
            System.out.println();
            System.out.println("Letters you used: " + used);
            System.out.println("You still have " + lives + (lives == 1 ? " life." : " lives."));
            System.out.println("What letter would you like to try?");
            char c = scan.nextLine().toLowerCase().charAt(0);
            if (used.contains(c)) {
                System.out.println("Silly, you allready tried that one! No harm done.");
            } else {
                used.add(c);
                int hits = 0;
                for (char k : answer.toCharArray()) if (k == c) hits++;
                found += hits;
                if (hits > 0) System.out.println("Nice one, thats in my word!");
                else { System.out.println("Aww sorry, thats not in my word."); lives--; }
            }
        }
        if (lives == 0) System.out.println("Oh no, your out of lives so you lost. My word was \"" + answer + "\".");
        else System.out.println("Congradulations, you won! My word was \"" + answer + "\".");
        System.out.println("Thanks for playing, have a great day!");
    }
}
