import java.util.Scanner;

public class GuessGame {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        int target = (int) (Math.random() * 20) + 1;
        System.out.print("Name: ");
        String name = kb.nextLine();
        System.out.println("Welcome " + name + "! Can you find my number (1-20)?");
        int count = 0;
        int guess;
        do {
            count++;
            System.out.print("Guess #" + count + ": ");
            guess = kb.nextInt();
            if (guess < target) System.out.println("Too low, go higher.");
            if (guess > target) System.out.println("Too high, go lower.");
        } while (guess != target && count < 6);
        if (guess == target) {
            System.out.println("Congratulations " + name + "! That took " + count + " out of 6 tries.");
        } else {
            System.out.println("You lose. My number was " + target + ".");
        }
        System.out.println("Thanks for playing!");
    }
}
