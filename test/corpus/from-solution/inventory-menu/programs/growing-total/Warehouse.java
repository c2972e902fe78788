import java.util.*;

public class Warehouse {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        LinkedHashMap<String, Integer> count = new LinkedHashMap<>();
        HashMap<String, Double> price = new HashMap<>();
        double totalValue = 0;
        while (true) {
            System.out.print("1 Add, 2 Remove, 3 List, 4 Total, 5 Quit: ");
            int m = s.nextInt();
            if (m == 5) break;
            if (m == 1) {
                System.out.print("Name: ");
                String n = s.next();
                System.out.print("Qty: ");
                int q = s.nextInt();
                System.out.print("Price: ");
                double p = s.nextDouble();
                if (q < 1 || p < 0) System.out.println("Error: invalid entry");
                else {
                    count.put(n, count.getOrDefault(n, 0) + q);
                    price.put(n, p);
                    System.out.println(n + " in stock: " + count.get(n));
                }
            } else if (m == 2) {
                System.out.print("Name: ");
                String n = s.next();
                System.out.print("Qty: ");
                int q = s.nextInt();
                if (!count.containsKey(n)) System.out.println("Error: no such item");
                else if (q < 1 || q > count.get(n)) System.out.println("Error: invalid quantity");
                else {
                    int left = count.get(n) - q;
                    if (left == 0) count.remove(n);
                    else count.put(n, left);
                    System.out.println(n + " left: " + left);
                }
            } else if (m == 3) {
                if (count.isEmpty()) System.out.println("Empty");
                for (String n : count.keySet())
                    System.out.printf("%s %d $%.2f $%.2f\n", n, count.get(n), price.get(n), count.get(n) * price.get(n));
            } else if (m == 4) {
                int totalUnits = 0;
                for (String n : count.keySet()) {
                    totalUnits += count.get(n);
                    totalValue += count.get(n) * price.get(n);
                }
                System.out.printf("%d units, total $%.2f\n", totalUnits, totalValue);
            } else System.out.println("Error: invalid choice");
        }
        System.out.println("Goodbye");
    }
}
