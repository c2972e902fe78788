import java.util.*;
public class Domino {
    static char[] b = "..........".toCharArray();
    static boolean fits(int n) { return n >= 1 && n <= 9 && b[n - 1] == '.' && b[n] == '.'; }
    static boolean room() { return new String(b).contains(".."); }
    static void show() {
        System.out.print("Board:");
        for (char c : b) System.out.print(" " + c);
        System.out.println();
    }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random r = new Random();
        boolean human = true;
        show();
        while (room()) {
            int n;
            if (human) {
                System.out.print("Left square (1-9): ");
                n = in.nextInt();
                if (!fits(n)) { System.out.println("That does not fit."); continue; }
            } else {
                do { n = r.nextInt(9) + 1; } while (!fits(n));
                System.out.println("Computer plays " + n + ".");
            }
            b[n - 1] = b[n] = human ? 'X' : 'O';
            show();
            human = !human;
        }
        if (human) System.out.println("The computer wins!");
        else System.out.println("You win!");
    }
}
