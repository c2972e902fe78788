import java.util.*;
public class Main {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        Random r = new Random();
        int secret = 1 + r.nextInt(15), miss = 0, won = 0, games = 0;
        System.out.println("Welcome to Hi-Lo! Four chances, numbers 1 through 15.");
        while (true) {
            System.out.print("Guess --> ");
            int g = Integer.parseInt(s.nextLine().trim());
            if (g < 1 || g > 15) { System.out.println("Not a valid guess."); continue; }
            if (g == secret) { won++; System.out.println("You guessed it!!!"); }
            else {
                miss++;
                System.out.println(g + " is " + (g > secret ? "above" : "below") + " my number.");
                if (miss < 4) continue;
                System.out.println("Better luck next time, I was thinking of " + secret + ".");
            }
            games++;
            System.out.print("One more game (y/n) --> ");
            if (!s.nextLine().equalsIgnoreCase("y")) break;
            secret = 1 + r.nextInt(15);
            miss = 0;
        }
        System.out.println("----------------\n| Played: " + games + "\n| Won:    " + won + "\n----------------");
    }
}
