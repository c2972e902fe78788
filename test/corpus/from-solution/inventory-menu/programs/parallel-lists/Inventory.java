import java.util.ArrayList;
import java.util.Scanner;

public class Inventory {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        ArrayList<String> names = new ArrayList<>();
        ArrayList<Integer> qtys = new ArrayList<>();
        ArrayList<Double> prices = new ArrayList<>();
        int choice = 0;
        while (choice != 5) {
            System.out.println("\n===== MENU =====\n1. Add item\n2. Remove item\n3. List items\n4. Show total\n5. Quit");
            System.out.println("Enter your choice:");
            choice = in.nextInt();
            if (choice == 1) {
                System.out.println("Enter the name:");
                String n = in.next();
                System.out.println("Enter the quantity:");
                int q = in.nextInt();
                System.out.println("Enter the price:");
                double p = in.nextDouble();
                if (q < 1) System.out.println("Quantity must be at least 1.");
                else if (p < 0) System.out.println("Price cannot be negative.");
                else {
                    if (!names.contains(n)) {
                        names.add(n);
                        qtys.add(0);
                        prices.add(0.0);
                    }
                    int i = names.indexOf(n);
                    qtys.set(i, qtys.get(i) + q);
                    prices.set(i, p);
                    System.out.println("You now have " + qtys.get(i) + " " + n);
                }
            } else if (choice == 2) {
                System.out.println("Enter the name:");
                int i = names.indexOf(in.next());
                System.out.println("Enter the quantity:");
                int q = in.nextInt();
                if (i == -1) System.out.println("Item not found.");
                else if (q < 1 || q > qtys.get(i)) System.out.println("You can't remove that many.");
                else {
                    qtys.set(i, qtys.get(i) - q);
                    System.out.println("You now have " + qtys.get(i) + " " + names.get(i));
                    if (qtys.get(i) == 0) {
                        names.remove(i);
                        qtys.remove(i);
                        prices.remove(i);
                        System.out.println("Sold out, taken off the list.");
                    }
                }
            } else if (choice == 3) {
                if (names.isEmpty()) System.out.println("No items.");
                else System.out.printf("%-20s %6s %8s %10s%n", "NAME", "QTY", "PRICE", "VALUE");
                for (int i = 0; i < names.size(); i++)
                    System.out.printf("%-20s %6d %8.2f %10.2f%n", names.get(i), qtys.get(i), prices.get(i), qtys.get(i) * prices.get(i));
            } else if (choice == 4) {
                int u = 0;
                double v = 0;
                for (int i = 0; i < names.size(); i++) {
                    u += qtys.get(i);
                    v += qtys.get(i) * prices.get(i);
                }
                System.out.println("Total units: " + u);
                System.out.printf("Total value: $%.2f%n", v);
            } else if (choice != 5) System.out.println("Invalid option.");
        }
        System.out.println("Goodbye!");
    }
}
