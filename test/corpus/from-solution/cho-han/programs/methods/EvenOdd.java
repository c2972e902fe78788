import java.util.*;

public class EvenOdd {
    static final Scanner IN = new Scanner(System.in);
    static final Random R = new Random();
    static final String[] TALK = {"Here we go...", "No more bets!", "Shake shake shake..."};

    static int getBet(int max) {
        System.out.println("How many coins will you risk? (1-" + max + ", or 0 to cash out)");
        int b = IN.nextInt();
        if (b >= 0 && b <= max) return b;
        System.out.println("That bet is out of range.");
        return getBet(max);
    }

    static int play(int bet) {
        System.out.println("Is it cho or han?");
        int want = IN.next().equalsIgnoreCase("han") ? 1 : 0;
        System.out.println(TALK[R.nextInt(TALK.length)]);
        int x = 1 + R.nextInt(6), y = 1 + R.nextInt(6);
        System.out.println("Rolled " + x + " + " + y + " = " + (x + y));
        if ((x + y) % 2 != want) {
            System.out.println("Too bad, you lost that round.");
            return -bet;
        }
        System.out.println("Nice, you won that round. (fee: " + bet / 10 + ")");
        return bet - bet / 10;
    }

    public static void main(String[] args) {
        int total = 100;
        while (total > 0) {
            System.out.println("Current coins: " + total);
            int bet = getBet(total);
            if (bet == 0) break;
            total += play(bet);
        }
        if (total == 0) System.out.println("All your coins are gone.");
        System.out.println("Your final total is " + total + " coins.");
        if (total > 100) System.out.println("That's a profit of " + (total - 100) + ".");
        else if (total < 100) System.out.println("That's a loss of " + (100 - total) + ".");
    }
}
