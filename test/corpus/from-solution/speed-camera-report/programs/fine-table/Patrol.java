import java.util.*;
public class Patrol {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        System.out.println("*** Highway Patrol ***\n1-10 over: $40\n11-20 over: $90\n21+ over: $200");
        System.out.print("Limit on this road: ");
        int lim = s.nextInt(), caught = 0, sum = 0, fines = 0;
        ArrayList<Integer> all = new ArrayList<>();
        boolean more = true;
        while (more) {
            System.out.print("Radar reading (0 ends): ");
            int r = s.nextInt();
            if (r == 0) more = false;
            else if (r < 0) System.out.println("Radar glitch, not counted");
            else {
                all.add(r); sum += r;
                if (r <= lim) System.out.println(r + " is within the limit");
                else { int f = r-lim > 20 ? 200 : r-lim > 10 ? 90 : 40; caught++; fines += f; System.out.println(r + " is too fast, $" + f); }
            }
        }
        if (all.isEmpty()) { System.out.println("Quiet day, no cars."); return; }
        System.out.println("Cars seen: " + all.size());
        System.out.println("Caught: " + caught + " (" + 100*caught/all.size() + "%)");
        System.out.println("Slowest car: " + Collections.min(all) + "\nFastest car: " + Collections.max(all));
        System.out.println("Average speed: " + String.format("%.1f", sum*1.0/all.size()));
        System.out.println("Fines collected: $" + fines + "\nDrive safe!");
    }
}
