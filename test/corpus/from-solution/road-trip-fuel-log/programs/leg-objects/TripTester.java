import java.util.ArrayList;
import java.util.Scanner;

class Leg {
    private int miles;
    private double gallons;
    public Leg(int m, double g) { miles = m; gallons = g; }
    public int getMiles() { return miles; }
    public double getGallons() { return gallons; }
    public double getMPG() { return miles / gallons; }
    public String getRating() {
        if (getMPG() >= 30) { return "good"; }
        else if (getMPG() >= 20) { return "fair"; }
        else { return "poor"; }
    }
}

public class TripTester {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        ArrayList<Leg> list = new ArrayList<Leg>();
        int n;
        do {
            System.out.println("How many legs did you drive?");
            n = scan.nextInt();
            if (n < 1 || n > 6) System.out.println("ERROR - only 1 thru 6");
        } while (n < 1 || n > 6);
        System.out.println("What does gas cost?");
        double p = scan.nextDouble();
        for (int i = 0; i < n; i++) {
            System.out.println("How far was leg #" + (i+1) + "?");
            int m = scan.nextInt();
            double g;
            do {
                System.out.println("How much gas did it take?");
                g = scan.nextDouble();
                if (g <= 0) System.out.println("ERROR - must be positive");
            } while (g <= 0);
            list.add(new Leg(m, g));
            System.out.println("added. size is " + list.size());
        }
        int tm = 0; double tg = 0;
        Leg best = list.get(0);
        System.out.println("Leg  Rating  MPG     Miles   Gallons  Cost");
        System.out.println("---------------------------------------------");
        for (Leg l : list) {
            System.out.printf("%-5d%-8s%-8.1f%-8d%-9.2f$%.2f%n", list.indexOf(l) + 1, l.getRating(), l.getMPG(), l.getMiles(), l.getGallons(), l.getGallons() * p);
            tm += l.getMiles();
            tg += l.getGallons();
            if (l.getMPG() > best.getMPG()) best = l;
        }
        System.out.println("---------------------------------------------");
        System.out.printf("Cost of the trip = $%.2f%n", tg * p);
        System.out.printf("Gallons for the trip = %.2f%n", tg);
        System.out.println("Miles for the trip = " + tm);
        System.out.printf("MPG for the trip = %.1f%n", tm / tg);
        System.out.println("Winner = leg #" + (list.indexOf(best) + 1));
    }
}
