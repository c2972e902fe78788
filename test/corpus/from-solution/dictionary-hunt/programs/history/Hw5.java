import java.util.*;

public class Hw5 {
    public static void main(String[] args) {
        String[] list = {"ward", "mark", "lark", "lake", "card", "cake", "bark", "bake"};
        String hidden = list[(int) (Math.random() * list.length)], guess;
        Scanner scan = new Scanner(System.in);
        ArrayList<String> tried = new ArrayList<>();
        do {
            if (!tried.isEmpty()) System.out.println("Tried so far: " + tried);
            System.out.print("What is your guess? ");
            guess = scan.next();
            tried.add(guess);
            if (!guess.equals(hidden)) {
                if (guess.compareTo(hidden) > 0) System.out.println("Hint 1: it comes before that alphabeticaly");
                else System.out.println("Hint 1: it comes after that alphabeticaly");
                int right = 0;
                for (int i = 0; i < 4; i++) if (guess.charAt(i) == hidden.charAt(i)) right++;
                System.out.println("Hint 2: " + right + " letters are placed right");
                if (tried.size() == 2) System.out.println("Hint 3: the final letter is " + hidden.substring(3));
            }
        } while (!guess.equals(hidden) && tried.size() < 4);
        if (guess.equals(hidden)) System.out.println("You win! Number of guesses: " + tried.size());
        else System.out.println("No more guesses. It was " + hidden.toUpperCase());
    }
}
