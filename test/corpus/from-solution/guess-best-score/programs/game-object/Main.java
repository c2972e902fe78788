import java.util.Scanner;
import java.util.Random;

class Game {
    int number;
    int noOfGuesses = 0;
    Game() {
        Random r = new Random();
        number = 1 + r.nextInt(30);
    }
    boolean check(int x) {
        noOfGuesses++;
        if (x == number) return true;
        System.out.println(x < number ? "Too Low..." : "Too High...");
        return false;
    }
}
public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int best = -1, count = 0;
        while (true) {
            Game g = new Game();
            boolean b = false;
            while (!b) {
                System.out.println("Guess the number");
                b = g.check(Integer.parseInt(sc.nextLine().trim()));
            }
            count++;
            if (best == -1 || g.noOfGuesses < best) best = g.noOfGuesses;
            System.out.println("YOU WIN");
            System.out.println("Best Score : " + best);
            System.out.println("Guesses This Game : " + g.noOfGuesses);
            System.out.println("Again ? (y/n)");
            if (sc.nextLine().trim().equalsIgnoreCase("n")) break;
        }
        System.out.println("Best Score : " + best);
        System.out.println("Games Played : " + count);
        System.out.println("Thankyou for playing");
    }
}
