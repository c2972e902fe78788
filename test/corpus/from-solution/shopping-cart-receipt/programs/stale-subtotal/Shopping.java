import java.util.*;
public class Shopping {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Map<String, double[]> cart = new LinkedHashMap<>();
        double subtotal = 0;
        int pick;
        do {
            System.out.println("1. Add\n2. Remove\n3. View\n4. Check out");
            System.out.print("Option: ");
            pick = sc.nextInt();
            if (pick == 1) {
                System.out.print("Item: ");
                String n = sc.next();
                System.out.print("Price: ");
                double p = sc.nextDouble();
                System.out.print("How many: ");
                double q = sc.nextInt();
                if (cart.containsKey(n)) {
                    subtotal -= cart.get(n)[0] * cart.get(n)[1];
                    q += cart.get(n)[1];
                }
                cart.put(n, new double[] {p, q});
                subtotal += p * q;
                System.out.println("Added " + n);
            } else if (pick == 2) {
                System.out.print("Remove which item: ");
                String n = sc.next();
                if (cart.remove(n) != null) System.out.println("Removed " + n);
                else System.out.println(n + " is not in the cart");
            } else if (pick == 3 || pick == 4) {
                if (cart.isEmpty()) System.out.println("The cart is empty");
                for (String n : cart.keySet()) {
                    double[] v = cart.get(n);
                    System.out.printf("%s: %.0f x $%.2f = $%.2f\n", n, v[1], v[0], v[0] * v[1]);
                }
            } else System.out.println("Invalid option");
        } while (pick != 4);
        System.out.printf("Subtotal: $%.2f\nTax: $%.2f\nTotal: $%.2f\n", subtotal, subtotal * .08, subtotal * 1.08);
    }
}
