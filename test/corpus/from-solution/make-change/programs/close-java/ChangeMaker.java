import java.util.Scanner;
public class ChangeMaker {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Change Maker");
        while (true) {
            System.out.println("Enter price (0 to quit):");
            double price = in.nextDouble();
            if (price == 0) break;
            double pay;
            do {
                System.out.println("Enter payment:");
                pay = in.nextDouble();
                if (pay < price) System.out.println("That is not enough!");
            } while (pay < price);
            long c = Math.round((pay - price) * 100);
            System.out.printf("Your change is: $%.2f%n", c / 100.0);
            System.out.println("Dollars: " + c / 100); c %= 100;
            System.out.println("Quarters: " + c / 25); c %= 25;
            System.out.println("Dimes: " + c / 10); c %= 10;
            System.out.println("Nickles: " + c / 5); c %= 5;
            System.out.println("Pennies: " + c);
        }
        System.out.println("Goodbye");
    }
}
