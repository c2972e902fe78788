import java.util.*;
public class Cashier {
    static void show(int n, String one, String many) {
        System.out.println("  " + n + " " + (n == 1 ? one : many));
    }
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        int customer = 1;
        boolean open = true;
        while (open) {
            System.out.println("== Customer #" + customer + " ==");
            System.out.print("What is the purchase total? Type 0 to stop. ");
            int total = (int) Math.round(Double.parseDouble(kb.nextLine()) * 100);
            if (total == 0) {
                open = false;
            } else {
                int paid = -1;
                while (paid < total) {
                    System.out.print("Cash tendered? ");
                    paid = (int) Math.round(Double.parseDouble(kb.nextLine()) * 100);
                    if (paid < total) System.out.println("You need to pay more then that.");
                }
                int c = paid - total;
                System.out.println(String.format("Hand back $%.2f as follows", c / 100.0));
                show(c / 100, "dollar", "dollars");
                c = c % 100;
                show(c / 25, "quarter", "quarters");
                c = c % 25;
                show(c / 10, "dime", "dimes");
                c = c % 10;
                show(c / 5, "nickel", "nickels");
                show(c % 5, "penny", "pennies");
                customer++;
            }
        }
        System.out.println("Have a nice day!");
    }
}
