/* Project 6: the game loop. Author: (name) */
import java.util.Scanner;

public class Project6 {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Target[] t = new Target[5];
        Cannon[] c = new Cannon[5];
        int nt = 0, nc = 0;
        System.out.println("Project 6 - Target Practice, Part II");
        while (true) {
            System.out.print("Command (add, fire, exit)? ");
            String cmd = in.next();
            if (cmd.equals("exit")) System.exit(0);
            else if (cmd.equals("add")) {
                System.out.print("(cannon, target)? ");
                String what = in.next();
                if (what.equals("target")) {
                    if (nt == 5) System.out.println("Error: already have 5 targets");
                    else {
                        System.out.println("Enter first point for target:");
                        Point a = Point.read(in);
                        System.out.println("Enter second point for target:");
                        t[nt] = new Target(a, Point.read(in));
                        System.out.println("Target " + nt + " at " + t[nt++]);
                    }
                } else if (what.equals("cannon")) {
                    if (nc == 5) System.out.println("Error: already have 5 cannons");
                    else {
                        System.out.println("Enter coordinate for new cannon " + nc + ":");
                        Point p = Point.read(in);
                        System.out.print("Number of shots? ");
                        c[nc] = new Cannon(p, in.nextInt());
                        System.out.println("Cannon " + nc + " at " + c[nc++]);
                    }
                } else System.out.println("Error: cannot add");
            } else if (cmd.equals("fire")) {
                System.out.print("Which cannon? ");
                int n = in.nextInt();
                if (n < 0 || n >= nc) System.out.println("Error: invalid cannon number");
                else if (c[n].shots == 0) System.out.println("Cannon " + n + " is out of ammo!");
                else {
                    System.out.print("Firing cannon " + n + ":\nBearing? ");
                    double b = in.nextDouble();
                    System.out.print("Declination? ");
                    Point p = c[n].fire(b, in.nextDouble());
                    System.out.println("Impact at " + p);
                    for (int i = 0; i < nt; i++) {
                        if (t[i].hit) System.out.println("Target " + i + " was already hit.");
                        else if (t[i].contains(p)) {
                            t[i].hit = true;
                            System.out.println("Target " + i + " hit! Well done.");
                        } else System.out.println("Target " + i + " missed.");
                    }
                    System.out.println("Cannon " + n + " has " + c[n].shots + " shots left.");
                }
            } else System.out.println("Error: unknown command");
            int ammo = 0, hits = 0;
            System.out.println("\nCannon status:");
            for (int i = 0; i < nc; i++) {
                System.out.println("  Cannon " + i + " at " + c[i]);
                ammo += c[i].shots;
            }
            System.out.println("Target status:");
            for (int i = 0; i < nt; i++) {
                System.out.println("  Target " + i + " at " + t[i]);
                if (t[i].hit) hits++;
            }
            if (nt > 0 && hits == nt) { System.out.println("All targets hit. Well done!"); return; }
            if (nc > 0 && ammo == 0) { System.out.println("Out of shots."); return; }
        }
    }
}
