import java.util.Scanner;
public class Shop {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        double[] b = {8, 10.5, 13.25};
        System.out.println("Sizes: 1 small $8.00, 2 medium $10.50, 3 large $13.25");
        double sub = 0; int n = 0;
        do {
            System.out.print("Pick a size: ");
            int s = in.nextInt();
            while (s < 1 || s > 3) { System.out.print("Invalid.\nPick a size: "); s = in.nextInt(); }
            System.out.print("Toppings: ");
            int t = in.nextInt();
            while (t > 5) { System.out.print("Invalid.\nToppings: "); t = in.nextInt(); }
            double p = b[s - 1] + t * 1.25;
            System.out.printf("Cost of pizza: $%.2f%nAnother pizza? ", p);
            sub += p; n++;
        } while (in.next().equals("y"));
        System.out.print("Delivery? ");
        double fee = in.next().equalsIgnoreCase("y") && sub < 30 ? 3 : 0;
        System.out.printf("%d pizzas%nSubtotal $%.2f%nTax $%.2f%nDelivery $%.2f%nTotal $%.2f%n", n, sub, sub * .08, fee, sub * 1.08 + fee);
    }
}
