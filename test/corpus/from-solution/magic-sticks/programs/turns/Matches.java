import java.util.Scanner;
public class Matches {
    static Scanner sc = new Scanner(System.in);
    static int ask(int n) {
        System.out.print("Your move -> ");
        int v = sc.nextInt();
        if (v > 0 && v < 4 && v <= n) return v;
        System.out.println("Not allowed.");
        return ask(n);
    }
    public static void main(String[] args) {
        int n = 21;
        for (int turn = 1; n > 0; turn++) {
            System.out.println("== Turn " + turn + " ==\nPile: " + n);
            if (n < 6) System.out.println("Careful now...");
            n -= ask(n);
            if (n == 0) { System.out.println("Ha! I win."); return; }
            int c = n == 1 ? 1 : 1 + (int)(Math.random() * Math.min(n, 3));
            System.out.println("I'll take " + c);
            n -= c;
        }
        System.out.println("Darn, you win.");
    }
}
