import java.util.Scanner;
import java.util.concurrent.ThreadLocalRandom;

public class Homework4 {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int answer = ThreadLocalRandom.current().nextInt(1, 51);
        int count = 0, wins = 0, games = 0;
        String log = "";
        boolean running = true;
        System.out.println("Hi! Find my number (1 to 50) in 6 tries.");
        while (running) {
            System.out.print("Enter guess: ");
            int guess = input.nextInt();
            if (guess <= 0 || guess >= 51) {
                System.out.println("Please stay in the range 1 to 50.");
                continue;
            }
            count++;
            if (guess < answer) System.out.println("Nope, too low.");
            else if (guess > answer) System.out.println("Nope, too high.");

            if (guess == answer || count == 6) {
                games++;
                if (guess == answer) {
                    wins++;
                    System.out.println("Congratulations, you won in " + count + " tries!");
                    log += "Game " + games + ": won after " + count + " tries\n";
                } else {
                    System.out.println("Sorry, you lost. The answer was " + answer + ".");
                    log += "Game " + games + ": lost after " + count + " tries\n";
                }
                System.out.println("(Wins so far: " + wins + ")");
                // reset everything
                count = 0;
                answer = ThreadLocalRandom.current().nextInt(1, 51);
                System.out.print("Keep playing? Y/N: ");
                running = Character.toUpperCase(input.next().charAt(0)) == 'Y';
            }
        }
        System.out.print("\n" + log);
        System.out.println("Total: " + wins + "/" + games + " won");
        System.out.println("Thanks for playing!");
    }
}
