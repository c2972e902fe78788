import java.util.*;
public class HiLo {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        Random r = new Random();
        System.out.println("$$$ HI-LO CASINO $$$\nCards go from 1 to 13. Ties lose, the house always wins!");
        int a = r.nextInt(13) + 1, pts = 0;
        boolean alive = true;
        while (alive) {
            int b = r.nextInt(13) + 1;
            System.out.println("\nOn the table: " + a + "\nh for higher, l for lower");
            char c = kb.next().toLowerCase().charAt(0);
            System.out.println("Dealer flips a " + b);
            alive = c == 'h' ? b > a : b < a;
            if (alive) { pts++; System.out.println("Nice call!"); }
            a = b;
        }
        System.out.println("Busted! You got " + pts + " in a row.");
        if (pts >= 4) System.out.println("Security is watching you...");
        else System.out.println("Dont quit your day job");
    }
}
