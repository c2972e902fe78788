import java.util.Random;
import java.util.Scanner;

public class Guessing {
    public static void main(String[] args) {
        Random rand = new Random();
        Scanner scan = new Scanner(System.in);
        String summary = "";
        int played = 0;
        int won = 0;
        boolean go = true;
        while (go) {
            played++;
            int num = rand.nextInt(50);
            System.out.println("Guess my number between 1 and 50!");
            for (int i = 1; i <= 6; i++) {
                System.out.print("Guess " + i + ": ");
                int guess = scan.nextInt();
                if (guess < 1 || guess > 50) {
                    System.out.println("Out of range, try again");
                    i--;
                } else if (guess == num) {
                    System.out.println("Correct! It took you " + i + " tries");
                    summary += "Round " + played + ": won, " + i + " tries\n";
                    won++;
                    break;
                } else {
                    System.out.println(guess > num ? "Too high" : "Too low");
                    if (i == 6) {
                        System.out.println("You lost, the number was " + num);
                        summary += "Round " + played + ": lost, 6 tries\n";
                    }
                }
            }
            System.out.print("Play again? ");
            go = scan.next().equalsIgnoreCase("y");
        }
        System.out.println(summary + "Won " + won + " out of " + played + " rounds");
    }
}
