import java.util.*;
class Shooter {
    private int percent;
    private Random r = new Random();
    Shooter(int p) { percent = p; }
    boolean shoot() { return r.nextInt(100) + 1 <= percent; }
}
public class Season {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int p;
        while (true) {
            System.out.print("Shooting percentage? ");
            p = s.nextInt();
            if (p >= 0 && p <= 100) break;
            System.out.println(p + " is not a valid percentage.");
        }
        System.out.print("Games in the season? ");
        int n = s.nextInt();
        Shooter player = new Shooter(p);
        ArrayList<Integer> list = new ArrayList<>();
        int total = 0;
        for (int g = 1; g <= n; g++) {
            String line = "";
            int in = 0;
            for (int i = 0; i < 10; i++) {
                if (player.shoot()) { line += "O "; in++; } else line += "X ";
            }
            System.out.println("Game " + g + " | " + line + "| " + in + "/10");
            list.add(in);
            total += in;
        }
        int most = Collections.max(list), least = Collections.min(list);
        System.out.println("Most made: " + most + " (game " + (list.indexOf(most) + 1) + ")");
        System.out.println("Least made: " + least + " (game " + (list.indexOf(least) + 1) + ")");
        System.out.println("Season total: " + total);
        System.out.println("Season average: " + String.format("%.1f", total / (double) n));
    }
}
