import java.util.*;
public class Guess {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int number = new Random().nextInt(20) + 1;
        int count = 0;
        boolean found = false;
        while (count < 5 && !found) {
            System.out.print("Take a guess: ");
            int g = in.nextInt();
            if (g < 1 || g > 20) {
                System.out.println("Out of range.");
            } else {
                count++;
                if (g < number) System.out.println("Too low.");
                else if (g > number) System.out.println("Too high.");
                else found = true;
            }
        }
        if (found) System.out.println("Correct! Guesses used: " + count);
        else System.out.println("You lose. The number was " + number);
    }
}
