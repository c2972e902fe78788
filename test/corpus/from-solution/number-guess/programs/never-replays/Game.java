import java.util.*;
public class Game {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String choice;
        do {
            int value = new Random().nextInt(100) + 1;
            int count = 1, guess;
            do {
                System.out.print("Enter number between 1 and 100: ");
                guess = in.nextInt();
                count++;
                if (guess > value) System.out.println("Sorry, too high");
                else if (guess < value) System.out.println("Sorry, too low");
            } while (guess != value);
            System.out.println("You guessed it! Total tries = " + count);
            System.out.print("Try again? (y/n) ");
            choice = in.next();
        } while (choice == "y");
        System.out.println("Thank you for playing");
    }
}
