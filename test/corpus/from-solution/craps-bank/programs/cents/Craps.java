import java.util.*;

public class Craps {
    enum Status { CONTINUE, WON, LOST }
    static Random rng = new Random();

    static int rollDice() {
        int a = 1 + rng.nextInt(6), b = 1 + rng.nextInt(6);
        System.out.printf("Player rolled %d + %d = %d%n", a, b, a + b);
        return a + b;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        double balance = 100;
        int won = 0, lost = 0;
        while (true) {
            System.out.printf("Bank balance: $%.2f%n", balance);
            System.out.print("Enter wager: ");
            int wager = in.nextInt();
            while (wager <= 0 || wager > balance) {
                System.out.print("Not a valid wager. Enter wager: ");
                wager = in.nextInt();
            }
            int point = rollDice();
            Status st = Status.CONTINUE;
            switch (point) {
                case 7: case 11: st = Status.WON; break;
                case 2: case 3: case 12: st = Status.LOST; break;
                default: System.out.println("Point is " + point);
            }
            while (st == Status.CONTINUE) {
                int sum = rollDice();
                if (sum == point) st = Status.WON;
                else if (sum == 7) st = Status.LOST;
            }
            if (st == Status.WON) { balance += wager; won++; System.out.println("Player wins"); }
            else { balance -= wager; lost++; System.out.println("Player loses"); }
            System.out.printf("Updated balance: $%.2f%n", balance);
            if (balance == 0) { System.out.println("Sorry. You busted!"); return; }
            System.out.print("Continue (y/n)? ");
            if (in.next().equalsIgnoreCase("n")) break;
        }
        System.out.printf("Final balance: $%.2f%n", balance);
        System.out.println("Games won: " + won + ", games lost: " + lost);
    }
}
