import java.util.Random;
import java.util.Scanner;

public class MindReader {
    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        int target = 1 + new Random().nextInt(100);
        System.out.println("*** MIND READER ***");
        System.out.println("Can you find my number, between 1 and 100, in 7 goes?");

        int attempt = 1;
        while (attempt <= 7) {
            System.out.print("Attempt " + attempt + ", what do you think it is? ");
            int pick = Integer.parseInt(console.nextLine().trim());
            if (pick == target) break;
            if (pick < target) System.out.println("Aim higher than that!");
            else System.out.println("Aim lower than that!");
            attempt++;
        }
        if (attempt <= 7) System.out.println("You read my mind on attempt " + attempt + "!");
        else System.out.println("Bad luck, I was thinking of " + target + ".");
        System.out.println("See you next time.");
    }
}
