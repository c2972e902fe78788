import java.util.Scanner;

public class Parking {
    public static double calculateCharges(double hours) {
        double fee = 2.00;
        if (hours > 3) fee = fee + Math.ceil(hours - 3) * 0.50;
        if (fee > 10) fee = 10;
        return fee;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.print("Enter hours for the first customer: ");
        double h1 = input.nextDouble();
        System.out.print("Enter hours for the second customer: ");
        double h2 = input.nextDouble();
        System.out.print("Enter hours for the third customer: ");
        double h3 = input.nextDouble();
        double c1 = calculateCharges(h1), c2 = calculateCharges(h2), c3 = calculateCharges(h3);
        System.out.println("Customer   Hours   Charge");
        System.out.printf("1 %14.1f %8.2f%n", h1, c1);
        System.out.printf("2 %14.1f %8.2f%n", h2, c2);
        System.out.printf("3 %14.1f %8.2f%n", h3, c3);
        System.out.printf("%nTotal hours: %.1f%n", h1 + h2 + h3);
        System.out.printf("Total reciepts: $%.2f%n", c1 + c2 + c3);
    }
}
