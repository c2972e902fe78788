import java.util.*;
public class Clue {
    public static void main(String[] args) {
        String[] words = {"candle", "camera", "castle", "market", "marble", "magnet"};
        Scanner in = new Scanner(System.in);
        Random r = new Random();
        int total = 0;
        do {
            String w = words[r.nextInt(words.length)];
            boolean got = false;
            for (int i = 1; i <= 3 && !got; i++) {
                System.out.println("Clue: " + w.substring(0, i) + "------".substring(i));
                System.out.print("Your guess: ");
                if (in.nextLine().equalsIgnoreCase(w)) {
                    got = true;
                    total += 40 - 10 * i;
                    System.out.println("Correct! You earn " + (40 - 10 * i) + " points.");
                } else System.out.println("Not that one.");
            }
            if (!got) System.out.println("The word was " + w + ".");
            System.out.println("Total: " + total);
            System.out.print("Another word (y/n)? ");
        } while (in.nextLine().equalsIgnoreCase("y"));
        System.out.println("Final total: " + total);
    }
}
