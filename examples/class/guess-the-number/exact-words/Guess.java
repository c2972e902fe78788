import java.util.Scanner;

public class Guess {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int number = (int) (Math.random() * 100) + 1;
        int tries = 0;
        boolean found = false;

        System.out.println("I have picked a number from 1 to 100. You have 7 tries.");
        while (!found && tries < 7) {
            System.out.print("Your guess: ");
            int guess = in.nextInt();
            tries++;
            if (guess > number) {
                System.out.println("Too high.");
            } else if (guess < number) {
                System.out.println("Too low.");
            } else {
                found = true;
            }
        }
        if (found) {
            System.out.println("Correct! Tries used: " + tries);
        } else {
            System.out.println("Out of tries. The number was " + number + ".");
        }
    }
}
