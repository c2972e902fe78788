import java.util.Scanner;

public class Supplies {
    static Scanner in = new Scanner(System.in);
    static String[] names = new String[50];
    static int[] nums = new int[50];
    static double[] costs = new double[50];
    static int n = 0;

    public static void main(String[] args) {
        int sel = menu();
        while (sel != 5) {
            if (sel == 1) addItem();
            else if (sel == 2) removeItem();
            else if (sel == 3) {
                if (n == 0) System.out.println("List is empty");
                for (int i = 0; i < n; i++)
                    System.out.printf("%s\t%d\t$%.2f\t$%.2f\n", names[i], nums[i], costs[i], nums[i] * costs[i]);
            } else if (sel == 4) {
                int a = 0;
                double b = 0;
                for (int i = 0; i < n; i++) {
                    a += nums[i];
                    b += nums[i] * costs[i];
                }
                System.out.printf("You have %d units worth $%.2f\n", a, b);
            } else System.out.println("Invalid selection");
            sel = menu();
        }
        System.out.println("Bye");
    }

    static int menu() {
        System.out.print("1)Add\n2)Remove\n3)List\n4)Total\n5)Quit\nSelection: ");
        return in.nextInt();
    }

    static void addItem() {
        System.out.print("Item: ");
        String s = in.next();
        System.out.print("Number: ");
        int k = in.nextInt();
        System.out.print("Cost: ");
        double c = in.nextDouble();
        if (k <= 0 || c <= 0) {
            System.out.println("Invalid number or cost");
            return;
        }
        int i = 0;
        while (i < n && !names[i].equals(s)) i++;
        if (i == n) names[n++] = s;
        nums[i] += k;
        costs[i] = c;
        System.out.println("Stock for " + s + ": " + nums[i]);
    }

    static void removeItem() {
        System.out.print("Item: ");
        String s = in.next();
        System.out.print("Number: ");
        int k = in.nextInt();
        for (int i = 0; i < n; i++) {
            if (names[i].equals(s)) {
                if (k > nums[i]) System.out.println("Not enough stock");
                else {
                    nums[i] -= k;
                    System.out.println("Stock for " + s + ": " + nums[i]);
                }
                return;
            }
        }
        System.out.println("Item not found");
    }
}
