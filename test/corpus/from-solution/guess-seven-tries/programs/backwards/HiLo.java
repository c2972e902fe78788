import java.util.*;
public class HiLo {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int secret = (int)(Math.random() * 50 + 1), guess = 0;
        for (int i = 1; i <= 7 && guess != secret; i++) {
            System.out.println("Take a guess");
            guess = s.nextInt();
            if (secret > guess) System.out.println("Your guess is too high!");
            else if (secret < guess) System.out.println("Your guess is too low!");
        }
        if (guess == secret) System.out.println("Congrats you win");
        else System.out.println("You lost! I was thinking of " + guess);
    }
}
