import java.util.*;

public class GhostHall {
    static int go(int at, char m) {
        if (m == 'w' && at >= 4) return at - 4;
        if (m == 's' && at < 8) return at + 4;
        if (m == 'a' && at % 4 > 0) return at - 1;
        if (m == 'd' && at % 4 < 3) return at + 1;
        return at;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random r = new Random();
        int p = 0, g = 3, t = 0;
        while (t < 10 && p != g && p != 11) {
            for (int i = 0; i < 12; i++)
                System.out.print((i == p ? "P" : i == g ? "G" : i == 11 ? "E" : ".") + (i % 4 == 3 ? "\n" : " "));
            System.out.print("Move (w/a/s/d): ");
            int next = go(p, in.next().charAt(0));
            if (next == p) System.out.println("You bump into a wall.");
            p = next;
            t++;
            if (p != g && p != 11) {
                int old = g;
                while (g == old) g = go(g, "wsad".charAt(r.nextInt(4)));
            }
        }
        if (p == g) System.out.println("The ghost caught you!");
        else if (p == 11) System.out.println("You escaped!");
        else System.out.println("Your candle went out.");
        System.out.println("Turns used: " + t);
    }
}
