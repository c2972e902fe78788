import java.util.Scanner;
public class Order {
    static Scanner in = new Scanner(System.in);
    static String m(int c) { return String.format("$%d.%02d", c / 100, c % 100); }
    static int get(String q, int lo, int hi) {
        System.out.print(q);
        int v = Integer.parseInt(in.nextLine().trim());
        if (v >= lo && v <= hi) return v;
        System.out.println("Must be from " + lo + " to " + hi + "!");
        return get(q, lo, hi);
    }
    static boolean yes(String q) { System.out.print(q); return in.nextLine().toUpperCase().startsWith("Y"); }
    public static void main(String[] a) {
        int[] base = {0, 800, 1050, 1325};
        String[] nm = {"", "Small", "Medium", "Large"};
        for (int i = 1; i < 4; i++) System.out.println(i + "\t" + nm[i] + "\t" + m(base[i]));
        int sub = 0, n = 0;
        do {
            System.out.println("Pizza #" + (++n));
            int c = base[get("Size number: ", 1, 3)] + 125 * get("Toppings: ", 0, 5);
            System.out.println("Cost " + m(c));
            sub += c;
        } while (yes("Keep ordering? "));
        int fee = yes("Deliver? ") && sub < 3000 ? 300 : 0, tax = sub * 8 / 100;
        System.out.println("Your total is " + m(sub + tax + fee) + " for " + n + (n == 1 ? " pizza" : " pizzas"));
        System.out.println("  before tax " + m(sub) + "\n  tax " + m(tax) + "\n  delivery " + m(fee));
    }
}
