import java.util.*;

public class Shop {
    static class Product {
        int count;
        double cost;
    }

    static Map<String, Product> stock = new LinkedHashMap<>();
    static Scanner sc = new Scanner(System.in);

    static String ask(String s) {
        System.out.print(s);
        return sc.nextLine().trim();
    }

    static String money(double d) {
        return String.format("$%,.2f", d);
    }

    public static void main(String[] args) {
        System.out.println("Welcome to the Corner Shop!");
        while (true) {
            switch (Integer.parseInt(ask("[1]Add [2]Remove [3]List [4]Total [5]Quit > "))) {
                case 1 -> {
                    String name = ask("Product: ");
                    int n = Integer.parseInt(ask("How many: "));
                    double c = Double.parseDouble(ask("Cost each: $"));
                    if (n > 0 && c >= 0) {
                        stock.putIfAbsent(name, new Product());
                        stock.get(name).count += n;
                        stock.get(name).cost = c;
                        System.out.println("Added " + n + " " + name + " (" + stock.get(name).count + " in stock)");
                    } else System.out.println("ERROR: bad quantity or price");
                }
                case 2 -> {
                    String name = ask("Product: ");
                    int n = Integer.parseInt(ask("How many: "));
                    Product p = stock.get(name);
                    if (n <= 0) System.out.println("ERROR: bad quantity");
                    else if (p == null) System.out.println("ERROR: we don't have " + name);
                    else if (n > p.count) System.out.println("ERROR: only " + p.count + " available");
                    else {
                        p.count -= n;
                        if (p.count == 0) stock.remove(name);
                        System.out.println("Removed " + n + " " + name + " (" + p.count + " left)");
                    }
                }
                case 3 -> {
                    if (stock.size() == 0) System.out.println("The shelves are empty.");
                    for (String k : stock.keySet()) {
                        Product p = stock.get(k);
                        System.out.println(k + ": " + p.count + " @ " + money(p.cost) + " = " + money(p.count * p.cost));
                    }
                }
                case 4 -> {
                    int units = 0;
                    double sum = 0;
                    for (Product p : stock.values()) {
                        units += p.count;
                        sum += p.count * p.cost;
                    }
                    System.out.println(units + " units worth " + money(sum));
                }
                case 5 -> {
                    System.out.println("Bye, come again!");
                    return;
                }
                default -> System.out.println("ERROR: not on the menu");
            }
        }
    }
}
