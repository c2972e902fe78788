import java.util.Scanner;

public class Bill {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Meal price: ");
        double meal = in.nextDouble();
        System.out.print("Tip percent: ");
        int percent = in.nextInt();
        int diners;
        while (true) {
            System.out.print("Number of diners: ");
            diners = in.nextInt();
            if (diners >= 1) break;
            System.out.println("Somebody has to pay.");
        }
        if (diners >= 6 && percent < 18) {
            System.out.println("Large party: the tip is raised to 18%.");
            percent = 18;
        }
        double tax = meal * 0.08, tip = meal * percent / 100, total = meal + tax + tip;
        System.out.printf("Tax: $%.2f%n", tax);
        System.out.printf("Tip: $%.2f%n", tip);
        System.out.printf("Total: $%.2f%n", total);
        System.out.printf("Each pays: $%.2f%n", total / diners);
    }
}
