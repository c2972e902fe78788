import java.text.DecimalFormat;
import java.util.Scanner;
public class Pizza {
    public static void main(String[] args) {
        Scanner k = new Scanner(System.in);
        DecimalFormat f = new DecimalFormat("$#,##0.00");
        System.out.println("*** PIZZA PALACE ***\n1. Small - $8.00\n2. Medium - $10.50\n3. Large - $13.25\nToppings are $1.25 each. Free delivery from $30!");
        double sub = 0; int n = 0;
        do {
            int s, t;
            do {
                System.out.println("Please select a size:");
                s = k.nextInt();
                if (s < 1 || s > 3) System.out.println("Error: " + s + " is not on the menu.");
            } while (s < 1 || s > 3);
            do {
                System.out.println("Please enter the number of toppings:");
                t = k.nextInt();
                if (t < 0 || t > 5) System.out.println("Error: you can't have " + t + " toppings.");
            } while (t < 0 || t > 5);
            double p = (s == 1 ? 8 : s == 2 ? 10.5 : 13.25) + t * 1.25;
            sub += p; n++;
            System.out.println("Pizza price: " + f.format(p));
            System.out.println("So far: " + f.format(sub));
            System.out.println("Would you like another? (Y/N)");
        } while (k.next().equalsIgnoreCase("y"));
        System.out.println("Do you want it delivered? (Y/N)");
        boolean d = k.next().equalsIgnoreCase("y");
        double fee = d && sub < 30 ? 3 : 0;
        System.out.println("Your reciept\nQuantity: " + n + "\nFood: " + f.format(sub));
        if (d) System.out.println("Delivery: " + (fee == 0 ? "FREE" : f.format(fee)));
        System.out.println("Sales tax: " + f.format(sub * .08) + "\nAmount due: " + f.format(sub * 1.08 + fee));
    }
}
