import java.util.Scanner;
public class Lab4 {
    static Scanner kb = new Scanner(System.in);
    static int ask(String q) { System.out.println(q); return Integer.parseInt(kb.nextLine().trim()); }
    public static void main(String[] args) {
        int litresBought = 0, driven = 0;
        while (true) {
            System.out.println("MAIN MENU\n1 - Drive\n2 - Refuel\n3 - Dashbord\n4 - Quit");
            int c = ask("Enter your choise:");
            int left = 150 + litresBought * 10 - driven;
            if (c == 4) break;
            else if (c == 1) {
                int k = ask("Enter the distence:");
                if (k > left) System.out.println("Insufficent fuel");
                else { driven = driven + k; System.out.println("Remaining fuel = " + (left - k) / 10.0); }
            } else if (c == 2) {
                int k = ask("Enter the litres:");
                if (left + k * 10 > 400) System.out.println("To much fuel for the tank");
                else {
                    litresBought = litresBought + k;
                    System.out.println("Price = $" + String.format("%.2f", k * 1.5));
                    System.out.println("The tank now has " + (left + k * 10) / 10.0);
                }
            } else if (c == 3) {
                System.out.println("Odometer = " + driven);
                System.out.println("Fuel = " + left / 10.0);
            } else System.out.println("Wrong choise");
        }
        System.out.println("Distence traveled = " + driven);
        System.out.println("Money spent = $" + String.format("%.2f", litresBought * 1.5));
    }
}
