import java.util.*;
class Machine {
    int w = 500, b = 60, cash = 0, sold = 0;
    String buy(boolean small) {
        int nw = small ? 50 : 250, nb = small ? 20 : 15;
        if (w - nw < 0) return "Sorry, out of water!";
        if (b - nb < 0) return "Sorry, out of beans!";
        w -= nw; b -= nb; cash += small ? 2 : 3; sold++;
        return "I have enough resources, brewing...\nOne " + (small ? "espresso" : "americano") + " is ready!";
    }
    public String toString() { return "The coffee machine has:\n" + w + " ml of water\n" + b + " g of coffee beans\n$" + cash + " of money"; }
}
public class CoffeeMachine {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in); Machine m = new Machine();
        while (true) {
            System.out.println("\nWrite action (1 - espresso, 2 - americano, 3 - fill, 4 - remaining, 5 - exit):");
            int a = in.nextInt();
            if (a == 5) break;
            if (a == 1 || a == 2) System.out.println(m.buy(a == 1));
            else if (a == 3) {
                System.out.println("Write how many ml of water you want to add:"); m.w += in.nextInt();
                System.out.println("Write how many grams of beans you want to add:"); m.b += in.nextInt();
            } else if (a == 4) System.out.println(m);
            else System.out.println("Unknown action");
        }
        System.out.println(m.sold + " cups were sold");
    }
}
