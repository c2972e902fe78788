import java.util.Scanner;
public class Coffee {
    static int water = 500, beans = 60, money, cups;
    static void make(String n, int w, int b, int p) {
        if (water < w) { System.out.println("Not enough water."); return; }
        if (beans < b) { System.out.println("Not enough beans."); return; }
        water -= w; beans -= b; money += p; cups++;
        System.out.println("Here is your " + n + ".");
    }
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int c;
        do {
            System.out.print("1) Espresso 2) Americano 3) Refill 4) Report 5) Off\nChoice: ");
            c = s.nextInt();
            switch (c) {
                case 1: make("espresso", 50, 20, 2); break;
                case 2: make("americano", 250, 15, 3); break;
                case 3:
                    System.out.print("Water to add: "); water += s.nextInt();
                    System.out.print("Beans to add: "); beans += s.nextInt(); break;
                case 4: System.out.println("Water: " + water + " ml\nBeans: " + beans + " g\nMoney: $" + money); break;
                case 5: System.out.println("Cups sold: " + cups); break;
                default: System.out.println("Invalid choice.");
            }
        } while (c != 5);
    }
}
