import java.util.*;

class Dive {
    int low = 10, high = 0;
    double score;

    Dive(double diff, String line) {
        int sum = 0;
        for (String p : line.trim().split(" +")) {
            int x = Integer.parseInt(p);
            sum += x;
            low = Math.min(low, x);
            high = Math.max(high, x);
        }
        score = (sum - low - high) * diff;
    }
}

public class Meet {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        System.out.print("# of dives: ");
        Dive[] all = new Dive[Integer.parseInt(kb.nextLine().trim())];
        for (int i = 0; i < all.length; i++) {
            System.out.print("How hard was dive " + (i + 1) + "? ");
            double diff = Double.parseDouble(kb.nextLine());
            System.out.print("What did the judges give? ");
            all[i] = new Dive(diff, kb.nextLine());
            System.out.println("Saved.");
        }
        double total = 0;
        int best = 0;
        System.out.println("| Dive | Low | High | Score |");
        for (int i = 0; i < all.length; i++) {
            System.out.printf("| %4d | %3d | %4d | %5.2f |%n", i + 1, all[i].low, all[i].high, all[i].score);
            total += all[i].score;
            if (all[i].score > all[best].score + 0.001) best = i;
        }
        System.out.printf("Total = %.2f%nAverage = %.2f%n", total, total / all.length);
        System.out.println("Best dive = " + (best + 1));
    }
}
