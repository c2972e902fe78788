import java.util.Scanner;
public class Lab5 {
    static Scanner sc = new Scanner(System.in);
    static int num;
    static double money;
    static void sell(String type, int rate) {
        System.out.println("Enter the amount of months");
        int m = sc.nextInt();
        if (m <= 0 || m > 24) { System.out.println("ERROR invalid months"); return; }
        double c = m < 12 ? rate * m : rate * m * 0.9;
        System.out.println(type + " membership for " + m + " months costs $" + String.format("%.2f", c));
        num++;
        money += c;
    }
    public static void main(String[] args) {
        while (true) {
            System.out.println("*** MENU ***\n[1] Adult $40\n[2] Child $20\n[3] Senior $30\n[4] Exit\nPlease make a selction");
            int x = sc.nextInt();
            if (x == 1) sell("Adult", 40);
            else if (x == 2) sell("Child", 20);
            else if (x == 3) sell("Senior", 30);
            else if (x == 4) break;
            else System.out.println("ERROR invalid selction");
        }
        System.out.println("Total memberships: " + num);
        System.out.println("Total recieved: $" + String.format("%.2f", money));
    }
}
