import java.util.Scanner;

public class GuessNumber {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int games = 0;
        int best = 0;
        String again;
        System.out.println("Welcome to Guess the Number!");
        do {
            int number = (int) (Math.random() * 100) + 1;
            int guess = 0;
            int count = 0;
            System.out.println("I am thinking of a number from 1 to 100.");
            while (guess != number) {
                System.out.print("Enter your guess: ");
                guess = input.nextInt();
                count++;
                if (guess > number)
                    System.out.println("Too high.");
                else if (guess < number)
                    System.out.println("Too low.");
                if (guess != number && Math.abs(guess - number) <= 5)
                    System.out.println("You are close!");
            }
            System.out.println("Correct! Number of guesses: " + count);
            games++;
            if (games == 1 || count < best)
                best = count;
            System.out.print("Play again (y/n)? ");
            again = input.next();
        } while (again.equals("y"));
        System.out.println("Games played: " + games);
        System.out.println("Best score: " + best);
        System.out.println("Thanks for playing!");
    }
}
