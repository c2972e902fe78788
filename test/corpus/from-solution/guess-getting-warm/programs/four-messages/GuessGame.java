import java.util.Scanner;

public class GuessGame {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int answer = (int) (Math.random() * 30) + 1;
        int count = 0;
        int guess = -1;
        System.out.println("Welcome To The Number Guessing Game");
        do {
            System.out.println("Enter a number(1-30):");
            guess = input.nextInt();
            if (guess > 30 || guess < 1) {
                System.out.println("Invalid number, this one doesnt count");
                continue;
            }
            count++;
            int diff = guess - answer;
            if (diff > 3) System.out.println("Your guess is to high");
            else if (diff > 0) System.out.println("Your guess is to high, but close!");
            else if (diff < -3) System.out.println("Your guess is to low");
            else if (diff < 0) System.out.println("Your guess is to low, but close!");
        } while (guess != answer && count < 5);
        if (guess == answer)
            System.out.println("Congradulations you guessed it in " + count + " guesses");
        else
            System.out.println("Sorry you ran out of guesses.\nThe correct number is " + answer);
    }
}
