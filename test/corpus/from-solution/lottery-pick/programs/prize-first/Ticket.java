import java.util.*;
public class Ticket {
    static double prize(int x, int y) {
        if (x == y) return 10000;
        if (x % 10 * 10 + x / 10 == y) return 3000;
        for (int i = x; i > 0; i /= 10)
            if (i % 10 == y % 10 || i % 10 == y / 10) return 1000;
        return 0;
    }
    public static void main(String[] args) {
        System.out.println("Please enter a 2 digit number:");
        double p; int mine = new Scanner(System.in).nextInt();
        int drawn = new Random().nextInt(10, 100);
        p = prize(mine, drawn);
        if (p == 0) System.out.println("You did not win.");
        else System.out.printf("You won $%,.2f!%n", p);
        System.out.println("(the winning number was " + drawn + ")");
    }
}
