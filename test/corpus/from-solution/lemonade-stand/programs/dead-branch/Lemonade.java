import java.util.*;
public class Lemonade {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        Random r = new Random();
        String[] ws = {"sunny", "cloudy", "rainy"};
        int[] cs = {40, 20, 10};
        double money = 20;
        for (int d = 1; d <= 5; d++) {
            int w = r.nextInt(3);
            System.out.print("Day " + d + " will be " + ws[w] + "\nNumber of cups: ");
            int n = s.nextInt();
            while (n * 0.5 > money) { System.out.print("Too expensive for you.\nNumber of cups: "); n = s.nextInt(); }
            System.out.print("Cup price: ");
            double p = s.nextDouble();
            int c = cs[w];
            if (p > 1) c /= 2;
            else if (p > 2) c = 0;
            int sold = Math.min(c, n);
            money = Math.round((money + sold * p - n * 0.5) * 100) / 100.0;
            System.out.printf("You sold %d cups%nIncome $%.2f%nCosts $%.2f%nProfit $%.2f%nBalance $%.2f%n", sold, sold * p, n * 0.5, sold * p - n * 0.5, money);
        }
        System.out.printf("Ending balance $%.2f%n", money);
    }
}
