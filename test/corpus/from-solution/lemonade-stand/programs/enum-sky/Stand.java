import java.util.*;
public class Stand {
    enum Sky { RAINY, CLOUDY, SUNNY }
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Random rand = new Random();
        int[] base = {10, 20, 40};
        int cents = 2000;
        for (int d = 1; d < 6; d++) {
            Sky s = Sky.values()[rand.nextInt(3)];
            System.out.printf("[Day %d/5] %s%n", d, s);
            int n;
            while (true) {
                System.out.print("Buy how many (max " + cents / 50 + ")? ");
                n = Integer.parseInt(sc.nextLine().trim());
                if (n <= cents / 50) break;
                System.out.println("Too many, you can't pay for those.");
            }
            System.out.print("Set your price: ");
            int p = (int) Math.round(Double.parseDouble(sc.nextLine()) * 100);
            int buyers = p <= 100 ? base[s.ordinal()] : p <= 200 ? base[s.ordinal()] / 2 : 0;
            int sold = buyers < n ? buyers : n;
            if (n > 0 && sold == n) System.out.println("Sold out!");
            cents += sold * p - n * 50;
            System.out.printf("sold %d | income %.2f | cost %.2f | profit %+.2f | cash %.2f%n%n", sold, sold * p / 100.0, n * 0.5, (sold * p - n * 50) / 100.0, cents / 100.0);
        }
        System.out.printf("Game over! You have %.2f dollars.%n", cents / 100.0);
    }
}
