import java.util.*;

public class Keno {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random r = new Random();
        System.out.print("Your bet: ");
        int bet = in.nextInt();
        Set<Integer> picks = new HashSet<>(), drawn = new TreeSet<>();
        while (picks.size() < 3) {
            System.out.print("Pick " + (picks.size() + 1) + ": ");
            if (!picks.add(in.nextInt())) System.out.println("Already picked.");
        }
        while (drawn.size() < 8) drawn.add(r.nextInt(20) + 1);
        System.out.print("Drawn:");
        for (int d : drawn) System.out.print(" " + d);
        picks.retainAll(drawn);
        int m = picks.size();
        System.out.println("\nMatches: " + m);
        System.out.println("Prize: $" + (m == 3 ? 10 * bet : m * bet));
    }
}
