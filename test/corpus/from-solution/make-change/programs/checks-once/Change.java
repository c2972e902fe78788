import java.util.Scanner;
public class Change {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        String[] names = {"Dollars", "Quarters", "Dimes", "Nickels", "Pennies"};
        int[] v = {100, 25, 10, 5, 1};
        System.out.println("Change Maker");
        while (true) {
            System.out.print("Price (0 to quit): ");
            double price = s.nextDouble();
            if (price == 0) break;
            System.out.print("Payment: ");
            double pay = s.nextDouble();
            if (pay < price) {
                System.out.print("That is not enough.\nPayment: ");
                pay = s.nextDouble();
            }
            int c = (int) Math.round((pay - price) * 100);
            System.out.printf("Your change is $%.2f\n", pay - price);
            for (int i = 0; i < 5; i++) {
                System.out.println(names[i] + ": " + c / v[i]);
                c %= v[i];
            }
        }
        System.out.println("Goodbye!");
    }
}
