import java.text.DecimalFormat;
import java.util.*;

class Item {
    String name;
    int qty;
    long price;
}

public class StoreManager {
    static Scanner input = new Scanner(System.in);
    static List<Item> list = new LinkedList<>();
    static DecimalFormat df = new DecimalFormat("0.00");
    static long units = 0, value = 0;

    static Item lookUp(String name) {
        for (Item it : list) if (it.name.equals(name)) return it;
        return null;
    }

    static void add() {
        System.out.print("What are you adding? ");
        String name = input.next();
        System.out.print("How many? ");
        int q = input.nextInt();
        System.out.print("At what price? ");
        double p = input.nextDouble();
        if (p < 0 || q <= 0) {
            System.out.println("Sorry, those numbers are not valid.");
            return;
        }
        Item it = lookUp(name);
        if (it == null) {
            it = new Item();
            it.name = name;
            list.add(it);
        }
        value -= it.qty * it.price;
        it.qty += q;
        it.price = Math.round(p * 100);
        value += it.qty * it.price;
        units += q;
        System.out.println("Done! Stock of " + name + " is " + it.qty + ".");
    }

    static void remove() {
        System.out.print("What are you removing? ");
        Item it = lookUp(input.next());
        System.out.print("How many? ");
        int q = input.nextInt();
        if (it == null) System.out.println("Sorry, that item does not exist.");
        else if (q <= 0 || it.qty < q) System.out.println("Sorry, that quantity is not valid.");
        else {
            it.qty -= q;
            units -= q;
            value -= q * it.price;
            if (it.qty == 0) list.remove(it);
            System.out.println("Done! Stock of " + it.name + " is " + it.qty + ".");
        }
    }

    public static void main(String[] args) {
        System.out.println("** Store Manager 3000 **");
        boolean quit = false;
        while (!quit) {
            System.out.println("Add (1), Remove (2), List (3), Total (4) or Quit (5)?");
            int c = input.nextInt();
            if (c == 1) add();
            else if (c == 2) remove();
            else if (c == 3 && list.isEmpty()) System.out.println("Inventory is empty.");
            else if (c == 3) {
                System.out.println("------------------------");
                for (Item it : list)
                    System.out.println(it.name + " | " + it.qty + " | " + df.format(it.price / 100.0) + " | " + df.format(it.qty * it.price / 100.0));
                System.out.println("------------------------");
            } else if (c == 4) System.out.println("Units = " + units + ", value = " + df.format(value / 100.0));
            else if (c == 5) quit = true;
            else System.out.println("Sorry, that is not a choice.");
        }
        System.out.println("Goodbye and have a nice day.");
    }
}
