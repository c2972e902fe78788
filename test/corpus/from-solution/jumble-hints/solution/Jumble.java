import java.util.*;
public class Jumble {
    static final String[] WORDS = {"planet", "garden", "window", "basket", "monkey"};
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        int total = 0;
        System.out.println("Welcome to Word Jumble!");
        do {
            String word = WORDS[random.nextInt(WORDS.length)];
            List<String> letters = Arrays.asList(word.split(""));
            Collections.shuffle(letters, random);
            System.out.println("The jumble is: " + String.join("", letters));
            int worth = 10;
            while (true) {
                System.out.print("Your guess: ");
                String guess = in.next();
                if (guess.equals(word)) {
                    System.out.println("Correct! You earn " + worth + " points.");
                    total += worth;
                    break;
                } else if (guess.equals("skip")) {
                    System.out.println("The word was " + word + ".");
                    break;
                } else if (guess.equals("hint")) {
                    System.out.println("The word starts with " + word.charAt(0) + ".");
                    worth = Math.max(0, worth - 3);
                } else System.out.println("That is not it.");
            }
            System.out.println("Total score: " + total);
            System.out.print("Play again (y/n)? ");
        } while (in.next().equals("y"));
        System.out.println("Thanks for playing!");
    }
}
