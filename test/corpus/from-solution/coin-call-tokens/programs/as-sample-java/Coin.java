import java.util.*;
public class Coin {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random r = new Random();
        int tokens = 3, flips = 0;
        while (tokens > 0) {
            System.out.print("Heads, tails or quit (h/t/q)? ");
            String call = in.next();
            if (call.equals("q")) break;
            String side = r.nextBoolean() ? "heads" : "tails";
            flips++;
            System.out.println("The coin shows " + side + ".");
            if (side.startsWith(call)) System.out.println("You win a token. Tokens: " + ++tokens);
            else System.out.println("You lose a token. Tokens: " + --tokens);
        }
        System.out.println("After " + flips + " flips you have " + tokens + " tokens.");
    }
}
