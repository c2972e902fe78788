import java.util.*;
public class CoinToss {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        System.out.println("This program simulates fliping a coin.");
        System.out.print("Number of flips: ");
        int n = kb.nextInt();
        while (n <= 0 || n > 50) {
            System.out.print("Error, must be 1 to 50. Try again: ");
            n = kb.nextInt();
        }
        char[] a = new char[n];
        int heads = 0, cur = 0, best = 0;
        char side = ' ';
        for (int i = 0; i < n; i++) {
            a[i] = (int) (Math.random() * 2) == 1 ? 'H' : 'T';
            if (a[i] == 'H') heads++;
            if (i > 0 && a[i] == a[i - 1]) cur++; else cur = 1;
            if (cur > best) { best = cur; side = a[i]; }
        }
        System.out.println(Arrays.toString(a));
        System.out.println("Heads came up " + heads + " times.");
        System.out.println("Tails came up " + (n - heads) + " times.");
        System.out.println("Longest run is " + best + " (" + (side == 'H' ? "heads" : "tails") + ")");
    }
}
