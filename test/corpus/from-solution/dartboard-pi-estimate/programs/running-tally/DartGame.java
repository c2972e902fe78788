import java.util.*;

public class DartGame {
    static Random rand = new Random();

    public static double coord() {
        return -1 + 2 * rand.nextDouble();
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int darts = 0;
        boolean ok = false;
        while (ok == false) {
            System.out.print("How many darts do you want to throw? ");
            darts = Integer.parseInt(sc.nextLine().trim());
            if (darts > 0 && darts < 201) ok = true;
            else System.out.println("ERROR: enter 1 to 200");
        }
        int count = 0;
        for (int i = 1; i <= darts; i++) {
            double x = coord();
            double y = coord();
            String s = "Miss";
            if (x * x + y * y <= 1) {
                s = "Hit";
                count = count + 1;
            }
            System.out.printf("Throw #%d  x=%.3f  y=%.3f  %s  (count=%d)%n", i, x, y, s, count);
        }
        double est = 4 * ((double) count / darts);
        System.out.println("===== RESULTS =====");
        System.out.println("Number of hits: " + count);
        System.out.printf("Estimated pi:   %.4f%n", est);
        System.out.printf("Actual pi:      %.4f%n", Math.PI);
        System.out.printf("Error:          %.4f%n", Math.abs(est - Math.PI));
        sc.close();
    }
}
