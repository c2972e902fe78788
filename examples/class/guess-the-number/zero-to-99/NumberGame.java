import java.util.Random;
import java.util.Scanner;

public class NumberGame {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        Random random = new Random();
        int answer = random.nextInt(100);
        int count = 0;
        int guess;

        System.out.println("I have picked a number from 1 to 100. You have 7 tries.");
        do {
            System.out.print("Your guess: ");
            guess = scan.nextInt();
            count++;
            if (guess < answer) System.out.println("Too low.");
            if (guess > answer) System.out.println("Too high.");
        } while (guess != answer && count < 7);

        if (guess == answer) System.out.println("Correct! Tries used: " + count);
        else System.out.println("Out of tries. The number was " + answer + ".");
    }
}
