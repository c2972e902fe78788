import java.util.*;
public class Guess {
    public static void main(String[] args) {
        String[] w = {"tiger", "turtle", "mango", "banana", "piano", "trumpet"}, c = {"animal", "fruit", "instrument"};
        Scanner in = new Scanner(System.in);
        Random r = new Random();
        int won = 0, n = 0;
        do {
            int k = r.nextInt(6);
            String s = w[k];
            n++;
            System.out.println("Find my " + s.length() + "-letter word.");
            for (int t = 1; t <= 4; t++) {
                System.out.print("Guess: ");
                if (in.next().equals(s)) { won++; System.out.println("You won! Guesses: " + t); break; }
                if (t == 4) { System.out.println("You lost. It was " + s); break; }
                System.out.println("Wrong, " + (4 - t) + " left.");
                System.out.println(t == 1 ? "Category is " + c[k / 2] : t == 2 ? "Starts with " + s.charAt(0) : "Ends with " + s.charAt(s.length() - 1));
            }
            System.out.print("New game? (y/n) ");
        } while (in.next().equals("y"));
        System.out.println(won + " wins from " + n + " games");
    }
}
