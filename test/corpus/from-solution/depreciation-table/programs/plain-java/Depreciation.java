import java.util.Scanner;
public class Depreciation {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Cost: "); int cost = in.nextInt();
        System.out.print("Salvage value: "); int salvage = in.nextInt();
        System.out.print("Life in years: "); int life = in.nextInt();
        double value = cost;
        String first = "none";
        System.out.println("Year Depreciation Value");
        for (int y = 1; y <= life; y++) {
            double next = Math.max(salvage, value - value * 2 / life);
            System.out.printf("%d %.2f %.2f%n", y, value - next, next);
            value = next;
            if (first.equals("none") && value * 5 < cost * 2) first = "" + y;
        }
        System.out.printf("Total depreciation: $%.2f%n", cost - value);
        System.out.println("First year under 40%: " + first);
    }
}
