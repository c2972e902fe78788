import java.util.*;
public class Battle {
    static Random r = new Random();
    static int d7() { return r.nextInt(7) + 1; }
    public static void main(String[] args) {
        Scanner k = new Scanner(System.in);
        int a = 50, b = 40, c = 0;
        while (a > 0 && b > 0 && c != 3) {
            System.out.print("You have " + a + " health and the zombie has " + b + ".\nAttack(1) Heal(2) Flee(3): ");
            c = k.nextInt();
            if (c == 1) { int x = d7() + 5; b -= x; System.out.println((x == 12 ? "CRITICAL! " : "") + "Zombie looses " + x); }
            if (c == 2) { a = a > 40 ? 50 : a + 10; System.out.println("Bandaged up to " + a); }
            if (c != 3 && b > 0) { int x = d7() + 3; a -= x; System.out.println("It bites for " + x); }
        }
        if (c == 3) System.out.println("You got away safely");
        else if (b <= 0) System.out.println("You won with " + a + " health left");
        else System.out.println("You are dead");
    }
}
