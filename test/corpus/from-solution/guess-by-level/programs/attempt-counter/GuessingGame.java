import java.util.Scanner;

public class GuessingGame {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println("***** NUMBER GUESSING GAME *****");
        System.out.println("Please choose your level:");
        int max = sc.nextInt();
        while (max < 1) {
            System.out.println("Thats not a postive number. Try agian:");
            max = sc.nextInt();
        }
        int number = (int) (Math.random() * max) + 1;
        System.out.println("I am thinking of a number between 1 and " + max);
        int attempts = 0;
        boolean win = false;
        while (!win) {
            System.out.println("Enter your guess:");
            int guess = sc.nextInt();
            attempts++;
            if (guess == number) win = true;
            else if (guess < number) System.out.println("Your guess is to low");
            else System.out.println("Your guess is to high");
        }
        System.out.println("Congratulations! The number was " + number + ".");
        System.out.println("It took you " + attempts + " attempts");
    }
}
