import java.util.*;
public class Flip {
    static int gold = 100;
    static Scanner s = new Scanner(System.in);
    static void flip(int bet) {
        if (bet == gold) System.out.println("ALL IN! Brave soul.");
        System.out.println("Heads or tails, matey? (h/t)");
        char c = s.next().charAt(0);
        char f = ((int) (Math.random() * 100) + 1) % 2 == 0 ? 'h' : 't';
        System.out.println("The doubloon spins... " + (f == 'h' ? "heads" : "tails") + "!");
        System.out.println(c == f ? "Arr, ye win " + bet + " gold" : "Har har, ye lose " + bet + " gold");
        gold += c == f ? bet : -bet;
    }
    public static void main(String[] args) {
        int bet = -1;
        while (bet != 0 && gold != 0) {
            System.out.println("Ye have " + gold + " gold. How much do ye bet? (0 to leave)");
            bet = s.nextInt();
            if (bet > gold || bet < 0) System.out.println("Ye can't bet that!");
            else if (bet > 0) flip(bet);
        }
        System.out.println(gold == 0 ? "Ye be broke! Walk the plank." : "Ye sail off with " + gold + " gold.");
    }
}
