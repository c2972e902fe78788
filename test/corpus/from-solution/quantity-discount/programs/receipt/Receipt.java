import java.util.Scanner;

public class Receipt {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        System.out.print("Item price? ");
        double price = keyboard.nextDouble();
        System.out.print("How many? ");
        int n = keyboard.nextInt();
        double rate = 0;
        if (n >= 10) rate = 0.1;
        if (n >= 20) rate = 0.2;
        if (n >= 50) rate = 0.3;
        double sub = n * price;
        double disc = Math.round(sub * rate * 100) / 100.0;
        double tax = Math.round((sub - disc) * 7) / 100.0;
        System.out.println("\n------ RECEIPT ------");
        System.out.printf("%d @ $%.2f%n", n, price);
        System.out.printf("SUBTOTAL   $%9.2f%n", sub);
        System.out.printf("DISCOUNT  -$%9.2f%n", disc);
        System.out.printf("TAX        $%9.2f%n", tax);
        System.out.println("---------------------");
        System.out.printf("TOTAL      $%9.2f%n", sub - disc + tax);
        System.out.println("Thank you, come again!");
    }
}
