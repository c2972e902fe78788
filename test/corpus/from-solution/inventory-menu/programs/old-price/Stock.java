import java.util.ArrayList;
import java.util.Scanner;

public class Stock {
    String name;
    int quantity;
    double price;

    Stock(String n, int q, double p) {
        name = n;
        quantity = q;
        price = p;
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        ArrayList<Stock> all = new ArrayList<Stock>();
        boolean on = true;
        while (on) {
            System.out.println("Choose: 1 add / 2 remove / 3 list / 4 total / 5 quit");
            int c = scan.nextInt();
            if (c == 1 || c == 2) {
                System.out.println("Item name?");
                String n = scan.next();
                System.out.println("Quantity?");
                int q = scan.nextInt();
                Stock hit = null;
                for (Stock s : all) if (s.name.equals(n)) hit = s;
                if (c == 1) {
                    System.out.println("Price?");
                    double p = scan.nextDouble();
                    if (q < 1 || p < 0) System.out.println("Error, bad amount or price.");
                    else if (hit == null) {
                        all.add(new Stock(n, q, p));
                        System.out.println(q + " in stock.");
                    } else {
                        hit.quantity += q;
                        System.out.println(hit.quantity + " in stock.");
                    }
                } else if (hit == null) System.out.println("Error, item not found.");
                else if (q < 1) System.out.println("Error, bad amount.");
                else if (q >= hit.quantity) System.out.println("Error, not enough.");
                else {
                    hit.quantity -= q;
                    System.out.println(hit.quantity + " left.");
                    if (hit.quantity == 0) all.remove(hit);
                }
            } else if (c == 3) {
                if (all.size() == 0) System.out.println("There are no items.");
                for (Stock s : all) System.out.printf("%s - %d - $%.2f - $%.2f%n", s.name, s.quantity, s.price, s.price * s.quantity);
            } else if (c == 4) {
                int u = 0;
                double d = 0;
                for (Stock s : all) {
                    u += s.quantity;
                    d += s.price * s.quantity;
                }
                System.out.printf("Units: %d Value: $%.2f%n", u, d);
            } else if (c == 5) {
                System.out.println("Goodbye.");
                on = false;
            } else System.out.println("Error, no such option.");
        }
    }
}
