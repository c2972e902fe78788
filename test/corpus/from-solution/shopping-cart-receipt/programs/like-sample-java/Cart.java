import java.util.*;

public class Cart {
    static ArrayList<String> names = new ArrayList<>();
    static ArrayList<Double> prices = new ArrayList<>();
    static ArrayList<Integer> counts = new ArrayList<>();

    static double list() {
        double sum = 0;
        if (names.isEmpty()) System.out.println("Your cart is empty.");
        for (int i = 0; i < names.size(); i++) {
            double t = prices.get(i) * counts.get(i);
            System.out.printf("%s %d x $%.2f = $%.2f%n", names.get(i), counts.get(i), prices.get(i), t);
            sum += t;
        }
        return sum;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (true) {
            System.out.println("1) Add  2) Remove  3) View  4) Check out");
            System.out.print("Your choice: ");
            int c = in.nextInt();
            if (c == 4) break;
            if (c == 1) {
                System.out.print("Item name: ");
                String n = in.next();
                System.out.print("Unit price: ");
                double p = in.nextDouble();
                System.out.print("Quantity: ");
                int q = in.nextInt();
                int i = names.indexOf(n);
                if (i == -1) { names.add(n); prices.add(p); counts.add(q); }
                else { prices.set(i, p); counts.set(i, counts.get(i) + q); }
                System.out.println("Added " + n + ".");
            } else if (c == 2) {
                System.out.print("Item to remove: ");
                String n = in.next();
                int i = names.indexOf(n);
                if (i == -1) System.out.println(n + " is not in the cart.");
                else {
                    names.remove(i); prices.remove(i); counts.remove(i);
                    System.out.println("Removed " + n + ".");
                }
            } else if (c == 3) list();
            else System.out.println("Not a valid choice.");
            System.out.println();
        }
        System.out.println("RECEIPT");
        double s = list();
        System.out.printf("Subtotal: $%.2f%nTax: $%.2f%nTotal: $%.2f%n", s, s * .08, s * 1.08);
        System.out.println("Thank you for shopping!");
    }
}
