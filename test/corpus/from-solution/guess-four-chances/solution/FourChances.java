import java.util.*;
public class FourChances {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        int won = 0, played = 0;
        do {
            int secret = random.nextInt(15) + 1, used = 0;
            boolean found = false;
            while (used < 4 && !found) {
                System.out.print("Guess a number from 1 to 15: ");
                int guess = in.nextInt();
                if (guess < 1 || guess > 15) { System.out.println("Out of range."); continue; }
                used++;
                found = guess == secret;
                System.out.println(found ? "You got it!" : guess > secret ? "Too high." : "Too low.");
            }
            played++;
            if (found) won++;
            else System.out.println("Out of chances. The number was " + secret + ".");
            System.out.print("Play again (y/n)? ");
        } while (in.next().equals("y"));
        System.out.println("You won " + won + " of " + played + " games.");
    }
}
