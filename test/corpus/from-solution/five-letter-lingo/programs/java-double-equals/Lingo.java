import java.util.Random;
import java.util.Scanner;

public class Lingo {
    public static void main(String args[]) {
        String words[] = {"crane","plant","house","brick","storm","lemon","tiger","cloud"};
        Random r = new Random();
        Scanner input = new Scanner(System.in);
        String secret = words[r.nextInt(8)];
        int guesses = 0;
        boolean won = false;
        System.out.println("Welcome to lingo");
        while (guesses <= 5 && won == false) {
            System.out.print("Enter guess: ");
            String guess = input.next();
            if (guess.length() != 5) {
                System.out.println("Your guess has to be five letters");
            }
            else {
                guesses++;
                if (guess == secret) {
                    won = true;
                }
                else {
                    StringBuilder sb = new StringBuilder();
                    for (int i = 0; i < 5; i++) {
                        char c = guess.charAt(i);
                        if (c == secret.charAt(i)) sb.append('G');
                        else if (secret.indexOf(c) >= 0) sb.append('Y');
                        else sb.append('-');
                    }
                    System.out.println("Your clue is " + sb);
                }
            }
        }
        if (won) System.out.println("You won in " + guesses + " guesses");
        else System.out.println("You lost. The word was " + secret);
    }
}
