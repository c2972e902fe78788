import java.util.*;
public class Game {
    static Random r = new Random();
    static int card() { return r.nextInt(10) + 2; }
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int w = 0, l = 0, t = 0;
        do {
            int a = card(), b = card(), x = card(), y = card(), p = a + b, d = x + y;
            System.out.println("Dealt " + a + " and " + b + ", total " + p + "\nDealer's visible card: " + x);
            while (p <= 21) {
                System.out.print("Hit or stay: ");
                if (!s.next().equals("hit")) break;
                int c = card();
                p += c;
                System.out.println("Drew " + c + ", total " + p);
            }
            if (p > 21) System.out.println("You busted, dealer wins.");
            else {
                System.out.println("Dealer's other card: " + y);
                while (d <= 16) { int c = card(); d += c; System.out.println("Dealer drew " + c); }
                System.out.println("Dealer total " + d);
                if (d > 21 || p > d) { w++; System.out.println("You won."); }
                else if (p < d) { l++; System.out.println("Dealer wins."); }
                else { t++; System.out.println("Tied."); }
            }
            System.out.print("Next hand? ");
        } while (s.next().equals("y"));
        System.out.println("Player: " + w + "\nDealer: " + l + "\nTies: " + t);
    }
}
