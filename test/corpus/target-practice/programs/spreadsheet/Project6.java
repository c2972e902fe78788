/*
* Project6.java
* COSC 1010 Homework 6, Target Practice Part II
* Authors: Partner A and Partner B
*/
import java.util.*;

public class Project6 {
    static Scanner in = new Scanner(System.in);
    static Target[] targets = new Target[5];
    static Cannon[] cannons = new Cannon[5];
    static int nt, nc, fired;

    public static void main(String[] args) {
        System.out.println("Project 6 - Target Practice, Part II");
        while (true) {
            System.out.print("Command (add, fire, exit)? ");
            String command = in.next();
            if (command.equals("add")) add();
            else if (command.equals("fire")) fire();
            else if (command.equals("exit")) quit();
            else System.out.println("Error: unknown command");
            status();
            if (nt > 0 && standing() == 0) {
                System.out.println("All targets hit. Well done!");
                quit();
            }
            if (nc > 0 && ammo() == 0) {
                System.out.println("All cannons are empty.");
                quit();
            }
        }
    }

    static void add() {
        System.out.print("(cannon, target)? ");
        String what = in.next();
        if (what.equals("target")) {
            if (nt == 5) {
                System.out.println("Error: already have 5 targets");
                return;
            }
            System.out.println("Enter first point for target:");
            Point a = new Point(ask("X? "), ask("Y? "));
            System.out.println("Enter second point for target:");
            Point b = new Point(ask("X? "), ask("Y? "));
            Target t = new Target(a, b);
            System.out.println("OK, " + (4 - nt) + " target slots left.");
            targets[nt++] = t;
        } else if (what.equals("cannon")) {
            if (nc == 5) {
                System.out.println("Error: already have 5 cannons");
                return;
            }
            System.out.println("Enter coordinate for new cannon " + nc + ":");
            Point at = new Point(ask("X? "), ask("Y? "));
            Cannon c = new Cannon(at, (int) ask("Number of shots? "));
            System.out.println("OK, " + (4 - nc) + " cannon slots left.");
            cannons[nc++] = c;
        } else System.out.println("Error: cannot add");
    }

    static void fire() {
        int n = (int) ask("Which cannon? ");
        if (n < 0 || n >= nc) {
            System.out.println("Error: invalid cannon number");
            return;
        }
        Cannon c = cannons[n];
        if (c.shots <= 0) {
            System.out.println("Cannon " + n + " is empty.");
            return;
        }
        System.out.println("Firing cannon " + n + ":");
        double bearing = ask("Bearing? ");
        double dec = ask("Declination? ");
        Point p = c.fire(bearing, dec);
        fired++;
        System.out.printf("Impact x = %.1f%nImpact y = %.1f%n", p.x, p.y);
        int hits = 0;
        for (int i = 0; i < nt; i++) {
            Target t = targets[i];
            if (t.contains(p)) {
                System.out.println("** direct hit on #" + i + " **");
                t.hit = true;
                hits++;
            }
        }

    }

    static void status() {
        System.out.println("CANNON |     X |     Y | FIRED |  LEFT");
        for (int i = 0; i < 5; i++) {
            Cannon c = cannons[i];
            if (c == null) System.out.printf("%6d |     - |     - |     - |     -%n", i);
            else System.out.printf("%6d | %5.0f | %5.0f | %5d | %5d%n", i, c.pos.x, c.pos.y, c.loaded - c.shots, c.shots);
        }
        System.out.println("TARGET |    X1 |    Y1 |    X2 |    Y2 | HIT?");
        for (int i = 0; i < 5; i++) {
            Target t = targets[i];
            if (t == null) System.out.printf("%6d |     - |     - |     - |     - | -%n", i);
            else System.out.printf("%6d | %5.0f | %5.0f | %5.0f | %5.0f | %s%n", i, t.a.x, t.a.y, t.b.x, t.b.y, t.hit ? "yes" : "no");
        }
    }

    static int standing() {
        int count = 0;
        for (int i = 0; i < nt; i++) if (!targets[i].hit) count++;
        return count;
    }

    static int ammo() {
        int sum = 0;
        for (int i = 0; i < nc; i++) sum += cannons[i].shots;
        return sum;
    }

    static double ask(String prompt) {
        System.out.print(prompt);
        return Double.parseDouble(in.next());
    }

    static void quit() {

        System.exit(0);
    }

}
