import java.util.Scanner;
public class Roll {
    static int d() { return (int)(Math.random() * 6); }
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        int p = 0, q = 0;
        for (int i = 1; i <= 5; i++) {
            System.out.print("Round " + i + " (Enter): ");
            kb.nextLine();
            int a = d(), b = d(), x = d(), y = d();
            System.out.printf("You threw %d+%d=%d, computer threw %d+%d=%d%n", a, b, a+b, x, y, x+y);
            if (a+b > x+y) { p++; System.out.println("You win"); }
            else if (a+b < x+y) { q++; System.out.println("You lose"); }
            else System.out.println("Draw");
        }
        System.out.println(p + " to " + q + (p > q ? ", your match!" : p < q ? ", computer's match!" : ", drawn match"));
    }
}
