import java.util.Scanner;

public class GuessingGame {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        System.out.println("*************************");
        System.out.println("*  THE GUESSING GAME!!  *");
        System.out.println("*************************");
        String answer;
        do {
            System.out.println("What should the maximum number be?");
            int max = scan.nextInt();
            int number = (int) (Math.random() * max) + 1;
            System.out.println("I'm thinking of a number between 1 and " + max + ".");
            System.out.println("Take a guess:");
            int guess = scan.nextInt();
            int count = 1;
            while (guess != number) {
                if (guess < number)
                    System.out.println("Your guess is to low! Guess again:");
                else
                    System.out.println("Your guess is to high! Guess again:");
                guess = scan.nextInt();
                count++;
            }
            System.out.println("You got it! The number was " + number + ".");
            System.out.println("It took you " + count + " guesses.");
            System.out.println("Would you like to play again? (y/n)");
            answer = scan.next();
        } while (answer.equalsIgnoreCase("y"));
    }
}
