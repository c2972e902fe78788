import java.text.NumberFormat;
import java.util.*;
public class LemonadeStand {
    static String m(long cents) { return NumberFormat.getCurrencyInstance(Locale.US).format(cents / 100.0); }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        long bal = 2000;
        for (int day = 1; day <= 5; day++) {
            double x = Math.random();
            String w = x < 1.0 / 3 ? "sunny" : x < 2.0 / 3 ? "cloudy" : "rainy";
            int demand = w.equals("sunny") ? 40 : w.equals("cloudy") ? 20 : 10;
            System.out.println("Day " + day + "\nWeather: " + w);
            System.out.println("Enter the number of cups to purchase:");
            int cups = in.nextInt();
            while (cups * 50 > bal) {
                System.out.println("Insufficient funds. Enter a smaller number:");
                cups = in.nextInt();
            }
            System.out.println("Enter the price of one cup:");
            long price = Math.round(in.nextDouble() * 100);
            if (price > 100) demand /= 2;
            if (price > 200) demand = 0;
            int sold = Math.min(cups, demand);
            bal += sold * price - cups * 50;
            System.out.println("--- Report for day " + day + " ---");
            System.out.println("Sold " + sold + " of " + cups + " cups at " + m(price));
            System.out.println("Sales:    " + m(sold * price) + "\nSupplies: " + m(cups * 50));
            System.out.println("Profit:   " + m(sold * price - cups * 50) + "\nBalance:  " + m(bal) + "\n");
        }
        System.out.println("Final balance: " + m(bal) + "\nTotal profit: " + m(bal - 2000));
    }
}
