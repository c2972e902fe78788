import java.util.*;
class Gauge {
    ArrayList<Double> l = new ArrayList<>();
    double sum() { double s = 0; for (double d : l) s += d; return s; }
    String about(double d) { return String.format("%.2f inches (month %d)", d, l.indexOf(d) + 1); }
}
public class RainDemo {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in); Gauge g = new Gauge();
        System.out.print("*** Weather Station ***\nMonths to record: ");
        int n = Integer.parseInt(kb.nextLine().trim());
        while (g.l.size() < n) {
            System.out.print("Reading " + (g.l.size() + 1) + " of " + n + ": ");
            double d = Double.parseDouble(kb.nextLine());
            if (d >= 0) g.l.add(d); else System.out.println("Negative values are not accepted.");
        }
        System.out.println("\n*** Report ***");
        System.out.println("Total rain: " + String.format("%.2f", g.sum()) + " inches");
        System.out.println("Mean rain: " + String.format("%.2f", g.sum() / n) + " inches");
        System.out.println("Max: " + g.about(Collections.max(g.l)));
        System.out.println("Min: " + g.about(Collections.min(g.l)));
        System.out.println("Dry months: " + g.l.stream().filter(d -> d < 2).count());
        System.out.println("Thank you, goodbye");
    }
}
