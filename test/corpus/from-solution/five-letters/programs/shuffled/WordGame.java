import java.util.*;

public class WordGame {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        List<String> bag = new ArrayList<>(Arrays.asList("apple", "bread", "chair", "plant", "stone", "tiger"));
        Collections.shuffle(bag);
        String target = bag.get(0);
        for (int round = 1; round <= 6; round++) {
            System.out.print("Guess #" + round + ": ");
            String g = sc.nextLine().trim().toLowerCase();
            while (g.length() != 5) {
                System.out.println("Invalid guess, wrong length.");
                System.out.print("Guess #" + round + ": ");
                g = sc.nextLine().trim().toLowerCase();
            }
            String out = "";
            for (int i = 0; i < 5; i++) {
                if (g.charAt(i) == target.charAt(i)) {
                    out += "G ";
                } else if (target.contains("" + g.charAt(i))) {
                    out += "Y ";
                } else {
                    out += "X ";
                }
            }
            System.out.println("Hint: " + out);
            if (g.equals(target)) {
                System.out.println("You won! Number of guesses: " + round);
                return;
            }
        }
        System.out.println("You lost! The secret word was " + target);
    }
}
