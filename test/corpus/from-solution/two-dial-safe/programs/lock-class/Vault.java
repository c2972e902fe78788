import java.util.*;
public class Vault {
    static Random rng = new Random();
    static class Dial {
        int secret = 1 + rng.nextInt(6);
        String check(int g) { return g == secret ? "is set" : g < secret ? "needs to go up" : "needs to go down"; }
    }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Dial l = new Dial(), r = new Dial();
        int count = 0;
        boolean win = false;
        System.out.println("Welcome to the Vault.");
        do {
            if (count == 3) System.out.println("Careful, last chance!");
            System.out.print("Combination> ");
            int x = in.nextInt(), y = in.nextInt();
            if (x >= 1 && x <= 6 && y >= 1 && y <= 6) {
                count++;
                win = x == l.secret && y == r.secret;
                if (!win) System.out.println("Left " + l.check(x) + ". Right " + r.check(y) + ".");
            } else System.out.println("Thats not a real combination.");
        } while (!win && count < 4);
        if (win) System.out.println("The vault is open! You used " + count + " of 4 tries.");
        else System.out.println("You set off the alarm. The answer was (" + l.secret + ", " + r.secret + ").");
    }
}
