import java.util.Scanner;
public class Cards {
    static char[] c = "JJQQKK".toCharArray();
    static boolean[] m = new boolean[6];
    static void row(int a, int b) {
        for (int i = 0; i < 6; i++) System.out.print((m[i] || i == a || i == b ? c[i] : '#') + " ");
        System.out.println();
    }
    public static void main(String[] args) {
        for (int i = 5; i > 0; i--) {
            int j = (int) (Math.random() * (i + 1));
            char h = c[i]; c[i] = c[j]; c[j] = h;
        }
        Scanner in = new Scanner(System.in);
        int found = 0, turn = 0;
        while (found != 3 && turn != 12) {
            turn++;
            System.out.print("Turn " + turn + ":  ");
            row(-1, -1);
            System.out.print("Flip which card? ");
            int a = Integer.parseInt(in.nextLine().trim()) - 1;
            System.out.print("And which other? ");
            int b = Integer.parseInt(in.nextLine().trim()) - 1;
            if (a == b || m[a] || m[b]) { System.out.println("Thats not allowed!"); continue; }
            row(a, b);
            if (c[a] != c[b]) System.out.println("Nope, not the same.");
            else { System.out.println("You found a pair!"); m[a] = m[b] = true; found++; }
        }
        if (found == 3) System.out.println("Congradulations, you won using " + turn + " turns");
        else System.out.println("Out of turns, you lost with " + found + " pairs");
        System.out.println("All cards: " + new String(c));
    }
}
