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
            System.out.print("[" + nc + "/5 cannons, " + ammo() + " shots, " + (nt - standing()) + " of " + nt + " targets hit] add, fire or exit> ");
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
        System.out.print("cannon (" + nc + " so far) or target (" + nt + " so far)> ");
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
            System.out.println("Target " + nt + " at " + t);
            targets[nt++] = t;
        } else if (what.equals("cannon")) {
            if (nc == 5) {
                System.out.println("Error: already have 5 cannons");
                return;
            }
            System.out.println("Enter coordinate for new cannon " + nc + ":");
            Point at = new Point(ask("X? "), ask("Y? "));
            Cannon c = new Cannon(at, (int) ask("Number of shots? "));
            System.out.println("Cannon " + nc + " at " + c.pos + ", " + c.shots + " shots remaining.");
            cannons[nc++] = c;
        } else System.out.println("Error: cannot add");
    }

    static void fire() {
        int n = (int) ask("which cannon (0-4)> ");
        if (n < 0 || n >= nc) {
            System.out.println("Error: invalid cannon number");
            return;
        }
        Cannon c = cannons[n];
        if (c.shots <= 0) {
            System.out.println("Cannon " + n + " is empty.");
            return;
        }

        double bearing = ask("cannon " + n + " at " + c.pos + " has " + c.shots + " shots; bearing (0-360)> ");
        double dec = ask("bearing is " + bearing + "; declination (0-90)> ");
        Point p = c.fire(bearing, dec);
        fired++;
        System.out.println("Shot " + fired + " flew from " + c.pos + " to " + p + ". Shots: " + (c.shots + 1) + " -> " + c.shots);
        int hits = 0;
        for (int i = 0; i < nt; i++) {
            Target t = targets[i];
            if (t.contains(p)) {
                System.out.println("Target " + i + ": " + (t.hit ? "HIT" : "standing") + " -> HIT");
                t.hit = true;
                hits++;
            }
        }

    }

    static void status() {
        System.out.println("\nCannon status:");
        for (int i = 0; i < nc; i++) System.out.println("  Cannon " + i + " at " + cannons[i].pos + ", " + cannons[i].shots + " shots remaining.");
        System.out.println("Target status:");
        for (int i = 0; i < nt; i++) System.out.println("  Target " + i + " at " + targets[i] + (targets[i].hit ? " HIT" : ""));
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
