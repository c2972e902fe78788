import java.util.*;
public class Main {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        Random r = new Random();
        int games = 0, total = 0, best = 99999;
        do {
            int x = r.nextInt(100) + 1, n = 0, g;
            do {
                System.out.print("What is your guess? ");
                g = s.nextInt();
                n++;
                if (g < x) System.out.println("The number is higher.");
                if (g > x) System.out.println("The number is lower.");
            } while (g != x);
            System.out.println("Right! That was " + n + " guesses.");
            games++;
            total += n;
            best = Math.min(best, n);
            System.out.print("New game? ");
        } while (s.next().equals("y"));
        double avg = total / games;
        System.out.println("Games: " + games + "\nGuesses: " + total + "\nPer game: " + avg + "\nBest: " + best);
    }
}
