import java.util.*;

public class Craps {
    static Random r = new Random();

    static int roll() {
        int a = r.nextInt(6) + 1, b = r.nextInt(6) + 1;
        System.out.println("Rolled " + a + " and " + b + ", sum " + (a + b));
        return a + b;
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int money = 100;
        do {
            System.out.println("Money: $" + money);
            System.out.print("Bet amount: ");
            int bet = s.nextInt();
            while (bet <= 0 || bet >= money) {
                System.out.println("Illegal bet.");
                System.out.print("Bet amount: ");
                bet = s.nextInt();
            }
            int p = roll();
            boolean win = p == 7 || p == 11;
            if (!win && p != 2 && p != 3 && p != 12) {
                System.out.println("Point = " + p);
                int n = roll();
                while (n != p && n != 7) n = roll();
                win = n == p;
            }
            money += win ? bet : -bet;
            System.out.println(win ? "You won." : "You lost.");
            System.out.println("Money left: $" + money);
            if (money == 0) { System.out.println("Broke!"); return; }
            System.out.print("Play more? (y/n) ");
        } while (s.next().equals("y"));
        System.out.println("Final total: $" + money);
    }
}
