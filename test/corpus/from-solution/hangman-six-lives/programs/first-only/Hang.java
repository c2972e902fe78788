import java.util.*;

public class Hang {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        Random rand = new Random();
        String[] list = {"apple", "letter", "street", "pasta", "teapot", "parrot"};
        String word = list[rand.nextInt(6)];
        char[] display = new char[word.length()];
        Arrays.fill(display, '_');
        HashSet<Character> tried = new HashSet<>();
        int lives = 6;
        System.out.println("Lets play hangman");
        while (lives > 0 && !word.equals(new String(display))) {
            System.out.print("Word: ");
            for (char c : display) System.out.print(c + " ");
            System.out.println("\nLives: " + lives);
            System.out.print("Enter a letter: ");
            char g = input.next().toLowerCase().charAt(0);
            int pos = word.indexOf(g);
            if (!tried.add(g)) {
                System.out.println("Already guessed.");
            } else if (pos != -1) {
                display[pos] = g;
                System.out.println("Good guess.");
            } else {
                lives--;
                System.out.println("Not in the word.");
            }
        }
        System.out.println(lives == 0 ? "You lose!" : "You win!");
        System.out.println("The word was: " + word);
    }
}
