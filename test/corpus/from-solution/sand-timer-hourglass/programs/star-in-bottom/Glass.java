import java.util.*;

public class Glass {
    public static Scanner console = new Scanner(System.in);

    public static void main(String[] args) {
        System.out.print("Size? ");
        int n = console.nextInt();
        System.out.print("Symbol? ");
        String s = console.next();
        top(n, s);
        bottom(n, s);
    }

    public static void top(int n, String s) {
        for (int line = n; line >= 1; line--) {
            for (int i = 1; i <= n - line; i++) System.out.print(" ");
            for (int i = 1; i <= line; i++) System.out.print(s + " ");
            System.out.println();
        }
    }

    public static void bottom(int n, String s) {
        for (int line = 2; line <= n; line++) {
            for (int i = 1; i <= n - line; i++) System.out.print(" ");
            for (int i = 1; i <= line; i++) System.out.print("* ");
            System.out.println();
        }
    }
}
