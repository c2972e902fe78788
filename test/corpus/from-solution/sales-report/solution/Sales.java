import java.util.*;
public class Sales {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        List<Integer> sales = new ArrayList<>();
        while (true) {
            System.out.print("Sales for store " + (sales.size() + 1) + " (-1 to finish): ");
            int amount = in.nextInt();
            if (amount == -1) break;
            sales.add(amount);
        }
        if (sales.isEmpty()) {
            System.out.println("No sales were entered.");
            return;
        }
        int total = 0;
        System.out.println("Store   Sales");
        for (int i = 0; i < sales.size(); i++) {
            System.out.printf("%5d%8d%n", i + 1, sales.get(i));
            total += sales.get(i);
        }
        System.out.println("Total: $" + total);
        System.out.printf("Average: $%.2f%n", (double) total / sales.size());
        System.out.println("Best store: " + (sales.indexOf(Collections.max(sales)) + 1));
        System.out.println("Sales chart");
        for (int i = 0; i < sales.size(); i++)
            System.out.println("Store " + (i + 1) + ": " + "*".repeat(sales.get(i) / 100));
    }
}
