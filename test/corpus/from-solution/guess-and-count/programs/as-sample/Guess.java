import java.util.*;
public class Guess {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int number = new Random().nextInt(30) + 1;
        int guess, count = 0;
        System.out.println("I am thinking of a number from 1 to 30.");
        do {
            System.out.print("Enter your guess: ");
            guess = in.nextInt();
            count++;
            if (guess > number) System.out.println("Too high, try again.");
            else if (guess < number) System.out.println("Too low, try again.");
        } while (guess != number);
        System.out.println("Congratulations! You found it in " + count + " guesses.");
    }
}
