import java.util.*;
public class Budget {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int secret = new Random().nextInt(30) + 1;
        int coins = 12;
        boolean won = false;
        while (coins > 0 && !won) {
            System.out.print("Your guess: ");
            int g = in.nextInt();
            if (g < 1 || g > 30) {
                System.out.println("Out of range.");
            } else if (g == secret) {
                won = true;
            } else {
                if (g > secret) { System.out.println("Too high."); coins -= 3; }
                else { System.out.println("Too low."); coins -= 2; }
                if (coins < 0) coins = 0;
                System.out.println("Coins left: " + coins);
            }
        }
        if (won) System.out.println("Correct! You keep " + coins + " coins.");
        else System.out.println("Out of coins. The number was " + secret + ".");
    }
}
