import java.util.*;
public class Duel {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        Random g = new Random();
        int[] p = new int[2], c = new int[2], w = new int[2];
        while (Math.max(w[0], w[1]) < 3) {
            for (int i = 0; i < 2; i++) { p[i] = 1 + g.nextInt(6); c[i] = 1 + g.nextInt(6); }
            if (w[0] == 2 || w[1] == 2) System.out.println("MATCH POINT!");
            System.out.println("<Enter> to throw");
            s.nextLine();
            int a = p[0] + p[1], b = c[0] + c[1];
            System.out.println("Your dice " + Arrays.toString(p) + " sum " + a);
            System.out.println("My dice " + Arrays.toString(c) + " sum " + b);
            if (a > b) { w[0]++; System.out.println("You beat me"); }
            else if (b > a) { w[1]++; System.out.println("I beat you"); }
            else System.out.println("We tied");
            System.out.println("You: " + w[0] + " Me: " + w[1]);
        }
        System.out.println(w[0] == 3 ? "You won the duel." : "I won the duel. Beep boop.");
    }
}
