import java.util.Scanner;
public class TipCalc {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        System.out.print("Meal cost: ");
        double meal = s.nextDouble();
        System.out.print("Percent to tip: ");
        int percent = s.nextInt();
        double tip = percent / 100 * meal;
        double tax = meal * 0.07;
        System.out.printf("Tax is $%.2f%nTip is $%.2f%nTotal is $%.2f%n", tax, tip, meal + tax + tip);
    }
}
