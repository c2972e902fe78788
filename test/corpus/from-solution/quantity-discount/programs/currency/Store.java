import java.text.NumberFormat;
import java.util.*;

public class Store {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        NumberFormat money = NumberFormat.getCurrencyInstance(Locale.US);
        System.out.println("Todays deals:\n 10-19 items: 10% off\n 20-49 items: 20% off\n 50+ items: 30% off");
        System.out.println("Enter price per item");
        double price = Double.parseDouble(sc.nextLine());
        System.out.println("Enter quanity");
        int amount = Integer.parseInt(sc.nextLine());
        double subtotal = price * amount, discount;
        if (amount > 49) discount = subtotal * .3;
        else if (amount > 19) discount = subtotal * .2;
        else if (amount > 9) discount = subtotal * .1;
        else discount = 0;
        discount = Math.round(discount * 100) / 100.0;
        double tax = Math.round((subtotal - discount) * .07 * 100) / 100.0;
        System.out.println("Sub total = " + money.format(subtotal));
        System.out.println("Discount ammount = " + money.format(discount));
        System.out.println("Tax ammount = " + money.format(tax));
        System.out.println("Final price = " + money.format(subtotal - discount + tax));
    }
}
