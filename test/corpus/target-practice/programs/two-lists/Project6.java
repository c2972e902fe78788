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
                System.out.println("Nothing left to shoot at, you win.");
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
            System.out.println("Target added.");
            targets[nt++] = t;
        } else if (what.equals("cannon")) {
            if (nc == 5) {
                System.out.println("Error: already have 5 cannons");
                return;
            }
            System.out.println("Enter coordinate for new cannon " + nc + ":");
            Point at = new Point(ask("X? "), ask("Y? "));
            Cannon c = new Cannon(at, (int) ask("Number of shots? "));
            System.out.println("Cannon added.");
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
        String names = "";
        int hits = 0;
        for (int i = 0; i < nt; i++) {
            Target t = targets[i];
            if (t.contains(p)) {
                if (!t.hit) names += " " + i;
                t.hit = true;
                hits++;
            }
        }
        System.out.println("Impact at " + p + ". Targets newly hit:" + (names.isEmpty() ? " none" : names));
    }

    static void status() {
        for (int i = 0; i < nc; i++) {
            System.out.println("Cannon " + i);
            System.out.println("    position: " + cannons[i].pos);
            System.out.println("    shots:    " + cannons[i].shots + " of " + cannons[i].loaded);
        }
        System.out.println("Targets still standing:");
        for (int i = 0; i < nt; i++) if (!targets[i].hit) System.out.println("    Target " + i + " from " + targets[i].a + " to " + targets[i].b);
        System.out.println("Targets destroyed:");
        for (int i = 0; i < nt; i++) if (targets[i].hit) System.out.println("    Target " + i + " from " + targets[i].a + " to " + targets[i].b);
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
