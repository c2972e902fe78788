import java.util.*;
public class Bunco {
    public static void main(String[] args) {
        Random g = new Random();
        System.out.print("How many rounds (1-6)? ");
        int n = new Scanner(System.in).nextInt(), total = 0, rolls = 0;
        for (int r = 1; r <= n; r++) {
            System.out.println("Round " + r);
            int sc = 0, p = 1;
            while (p != 0) {
                int a = g.nextInt(6)+1, b = g.nextInt(6)+1, c = g.nextInt(6)+1;
                p = 0;
                if (a == r) p++;
                if (b == r) p++;
                if (c == r) p++;
                if (a == b && a == c) p = a == r ? 21 : 5;
                System.out.println("Rolled " + a + " " + b + " " + c + " for " + p + " points");
                if (p == 21) System.out.println("Bunco!");
                sc += p; rolls++;
            }
            System.out.println("Round score: " + sc);
            total += sc;
        }
        System.out.println("Total score: " + total + "\nRolls: " + rolls);
    }
}
