import java.util.Scanner;

public class SecretNumber {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        String[] lines = new String[100];
        int r = 0, score = 0;
        char yn;
        do {
            int secret = 1 + (int) (50 * Math.random());
            int attempts = 0;
            int guess = -1;
            System.out.println("I have a secret number from 1 to 50.");
            while (guess != secret && attempts < 6) {
                System.out.println("Take a guess:");
                guess = kb.nextInt();
                if (guess > 50 || guess < 1) {
                    System.out.println("That is not a valid guess.");
                } else {
                    attempts++;
                    if (guess < secret) System.out.println("Too low...");
                    if (guess > secret) System.out.println("Too high...");
                }
            }
            if (attempts < 6) {
                System.out.println("Well done, you won with " + attempts + " attempts.");
                lines[r] = "won with " + attempts + " attempts";
                score++;
            } else {
                System.out.println("You lost. The secret was " + secret + ".");
                lines[r] = "lost with " + attempts + " attempts";
            }
            r++;
            System.out.println("One more round? (y/n)");
            yn = kb.next().toLowerCase().charAt(0);
        } while (yn == 'y');
        for (int i = 0; i < r; i++) System.out.println("Round " + (i + 1) + " " + lines[i]);
        System.out.println("You won " + score + " of " + r + ".");
    }
}
