import java.util.*;

public class Archery {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random r = new Random();
        int total = 0, hits = 0;
        for (int i = 1; i <= 5; i++) {
            boolean windy = r.nextDouble() < 0.3;
            System.out.println("Arrow " + i + ": it is " + (windy ? "windy." : "calm."));
            System.out.print("Target (1 near, 2 far): ");
            boolean near = in.nextInt() == 1;
            double p = near ? (windy ? 0.6 : 0.8) : (windy ? 0.2 : 0.5);
            if (r.nextDouble() < p) {
                int pts = near ? 3 : 7;
                total += pts;
                hits++;
                System.out.println("Hit! " + pts + " points.");
            } else System.out.println("Miss.");
            System.out.println("Total: " + total);
        }
        System.out.println("Hits: " + hits);
        System.out.println("Medal: " + (total >= 20 ? "gold" : total >= 10 ? "silver" : "none"));
    }
}
