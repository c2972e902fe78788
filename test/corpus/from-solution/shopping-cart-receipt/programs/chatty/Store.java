import java.util.*;

public class Store {
    static class Product { double cost; int qty; }
    static Map<String, Product> basket = new LinkedHashMap<>();
    static String money(double d) { return String.format("$%,.2f", d); }

    static double print() {
        if (basket.size() == 0) System.out.println("Looks like your basket is empty!");
        int no = 1;
        double all = 0;
        for (String k : basket.keySet()) {
            Product p = basket.get(k);
            System.out.println(no++ + ". " + k + " (" + p.qty + " at " + money(p.cost) + " each) ..... " + money(p.qty * p.cost));
            all += p.qty * p.cost;
        }
        return all;
    }

    public static void main(String[] args) {
        Scanner key = new Scanner(System.in);
        System.out.println("$$$$ Welcome to the Corner Mart $$$$");
        while (true) {
            System.out.println("\nYou have " + basket.size() + " different item(s).");
            System.out.println("  1 - Put something in\n  2 - Take something out\n  3 - Look in basket\n  4 - Go to the register");
            System.out.println("Please pick an option:");
            switch (key.nextLine().trim()) {
                case "1":
                    System.out.println("What are you buying?");
                    String name = key.nextLine();
                    if (!basket.containsKey(name)) basket.put(name, new Product());
                    System.out.print("Price for one " + name + "? $");
                    basket.get(name).cost = Double.parseDouble(key.nextLine());
                    System.out.println("How many would you like?");
                    basket.get(name).qty += Integer.parseInt(key.nextLine());
                    System.out.println("Good choice! You now have " + basket.get(name).qty + " " + name + ".");
                    break;
                case "2":
                    System.out.println("What should I take out?");
                    if (basket.remove(key.nextLine()) == null) System.out.println("Sorry, I couldn't find that in your basket.");
                    else System.out.println("Okay, I took it out.");
                    break;
                case "3":
                    print();
                    break;
                case "4":
                    System.out.println("======= Your Reciept =======");
                    double s = print();
                    System.out.println("Sub-total      " + money(s));
                    System.out.println("Sales tax (8%) " + money(s * 0.08));
                    System.out.println("Amount due     " + money(s * 1.08));
                    System.out.println("Please come again!");
                    return;
                default:
                    System.out.println("Oops, only 1 to 4 are valid.");
            }
        }
    }
}
