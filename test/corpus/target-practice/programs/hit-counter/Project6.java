/**
 * Target practice game part 2
 * @author both lab partners
 */
import java.util.Scanner;
class Cannon { int x, y, shots; public String toString() { return "(" + x + "," + y + ",0), " + shots + " shots remaining"; } }
class Target { int x1, y1, x2, y2; String hit = ""; public String toString() { return "[(" + x1 + "," + y1 + ",0):(" + x2 + "," + y2 + ",0)]" + hit; } }
public class Project6 {
    static Scanner sc = new Scanner(System.in);
    static int get(String p) { System.out.print(p + ": "); return sc.nextInt(); }
    public static void main(String[] args) {
        Cannon[] cannon = new Cannon[5];
        Target[] target = new Target[5];
        int i = 0, j = 0, hits = 0;
        while (true) {
            System.out.print("Enter a command (add, fire, exit): ");
            String str = sc.next();
            if (str.equals("exit")) System.exit(0);
            if (str.equals("add")) {
                System.out.print("cannon or target: ");
                String what = sc.next();
                if (what.equals("cannon")) {
                    if (i > 4) { System.out.println("Error: already have 5 cannons"); continue; }
                    Cannon c = new Cannon();
                    c.x = get("X"); c.y = get("Y"); c.shots = get("Number of shots");
                    cannon[i++] = c;
                } else if (what.equals("target")) {
                    if (j > 4) { System.out.println("Error: already have 5 cannons"); continue; }
                    Target t = new Target();
                    t.x1 = get("X1"); t.y1 = get("Y1"); t.x2 = get("X2"); t.y2 = get("Y2");
                    target[j++] = t;
                }
            } else if (str.equals("fire")) {
                int n = get("Which cannon");
                if (n < 0 || n > 4 || cannon[n] == null) { System.out.println("Error: invalid cannon number"); continue; }
                System.out.print("Bearing: "); double b = Math.toRadians(sc.nextDouble());
                System.out.print("Declination: "); double d = Math.toRadians(sc.nextDouble());
                double dist = 90 * 90 * Math.sin(2 * d) / 32;
                int x = (int) (dist * Math.cos(b) + cannon[n].x), y = (int) (dist * Math.sin(b) + cannon[n].y);
                cannon[n].shots--;
                System.out.println("Impact at (" + x + "," + y + ",0)");
                for (int k = 0; k < j; k++) {
                    Target t = target[k];
                    if (x >= Math.min(t.x1, t.x2) && x <= Math.max(t.x1, t.x2) && y >= Math.min(t.y1, t.y2) && y <= Math.max(t.y1, t.y2)) {
                        System.out.println("Target " + k + " hit! Well done.");
                        t.hit = " HIT"; hits++;
                    }
                }
            } else System.out.println("Error: unknown command");
            System.out.println("Cannon status:");
            for (int k = 0; k < i; k++) System.out.println("Cannon " + k + " at " + cannon[k]);
            System.out.println("Target status:");
            for (int k = 0; k < j; k++) System.out.println("Target " + k + " at " + target[k]);
            if (hits >= j && j > 0) { System.out.println("All targets hit. Well done!"); System.exit(0); }
        }
    }
}
