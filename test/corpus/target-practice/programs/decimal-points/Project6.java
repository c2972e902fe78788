/* Author: (name)
   Project6.java for target practice part II */
import java.util.Scanner;
public class Project6 {
    static double get(String s) { System.out.println(s); return new Scanner(System.in).nextDouble(); }
    public static void main(String[] args) {
        Scanner words = new Scanner(System.in);
        Cannon[] c = {null, null, null, null, null};
        Target[] t = new Target[] {null, null, null, null, null};
        int[] shots = new int[5];
        boolean[] hit = new boolean[5];
        int cs = 0, ts = 0, down = 0, total = 0;
        System.out.println("Project 6 - Target Practice Part II");
        while (!(ts > 0 && down == ts) && !(cs > 0 && total == 0)) {
            System.out.println("Command (add, fire, exit)?");
            String s = words.nextLine();
            if (s.equals("add")) {
                System.out.println("(cannon, target)?");
                s = words.nextLine();
                if (s.equals("target")) {
                    Target n = new Target();
                    n.one = new Point(get("Enter first point for target:\nX?"), get("Y?"));
                    n.two = new Point(get("Enter second point for target:\nX?"), get("Y?"));
                    if (ts > 4) System.out.println("Error: already have 5 targets");
                    else { t[ts] = n; System.out.println("Target " + ts++ + " at " + n); }
                } else if (s.equals("cannon")) {
                    Cannon n = new Cannon();
                    n.where = new Point(get("Enter cordinate for new cannon " + cs + ":\nX?"), get("Y?"));
                    int k = (int) get("Number of shots?");
                    if (cs > 4) System.out.println("Error: already have 5 cannons");
                    else { c[cs] = n; shots[cs] = k; total += k; System.out.println("Cannon " + cs++ + " at " + n.where + ", " + k + " shots remaning."); }
                } else System.out.println("Error: cannot add");
            } else if (s.equals("fire")) {
                int k = (int) get("Which cannon?");
                if (k < 0 || k > 4 || c[k] == null) System.out.println("Error: invalid cannon number");
                else {
                    System.out.println("Firing cannon " + k + ":");
                    double b = get("Bearing?"), d = get("Declination?");
                    if (shots[k] == 0) System.out.println("No shots left in this cannon!");
                    else {
                        shots[k]--;
                        total--;
                        Point p = c[k].impact(b, d);
                        System.out.println("Impact at " + p);
                        for (int i = 0; i < ts; i++) {
                            if (hit[i]) continue;
                            if (t[i].isHit(p)) { hit[i] = true; down++; System.out.println("Target " + i + " hit! Well done."); }
                            else System.out.println("Target " + i + " missed.");
                        }
                    }
                }
            } else if (s.equals("exit")) System.exit(0);
            else System.out.println("Error: unknown command");
            System.out.println("Cannon status:");
            for (int i = 0; i < cs; i++) System.out.println("Cannon " + i + " at " + c[i].where + ", " + shots[i] + " shots remaning.");
            System.out.println("Target status:");
            for (int i = 0; i < ts; i++) System.out.println("Target " + i + " at " + t[i] + (hit[i] ? "HIT" : ""));
        }
        System.out.println(ts > 0 && down == ts ? "All targets hit. Well Done!" : "All cannons empty.");
    }
}
