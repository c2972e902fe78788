import java.util.*;

public class Game {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        Random r = new Random();
        int level = 0;
        while (level <= 0) {
            System.out.print("Level: ");
            level = s.nextInt();
        }
        while (true) {
            int secret = r.nextInt(level) + 1;
            System.out.print("Guess: ");
            int g = s.nextInt();
            if (g < secret) System.out.println("Too small!");
            else if (g > secret) System.out.println("Too large!");
            else break;
        }
        System.out.println("Just right!");
    }
}
