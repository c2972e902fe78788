/**
 * Project6.java - Project 6, Target Practice Part II
 * Author: (name)
 */
import java.util.Scanner;

public class Project6 {
    static final int MAX = 5, OK = 0;
    static Scanner in = new Scanner(System.in);
    static Cannon cannons[] = new Cannon[MAX];
    static Target targets[] = new Target[MAX];
    static int nc, nt;

    static void quit(String why) { System.out.println(why); System.exit(OK); }
    static double ask(String what) { System.out.print(what + "? "); return in.nextDouble(); }
    static Point point(String title) { System.out.println(title); return new Point((int) ask("X"), (int) ask("Y")); }

    static void add() {
        System.out.print("(cannon, target)? ");
        String what = in.next();
        if (what.equals("cannon")) {
            if (nc == MAX) { System.out.println("Error: already have 5 cannons."); return; }
            cannons[nc] = new Cannon(point("Enter coordinates for new cannon " + nc + ":"), (int) ask("Number of shots"));
            System.out.println("Cannon " + nc + " at " + cannons[nc++]);
        } else if (what.equals("target")) {
            if (nt == MAX) { System.out.println("Error: already have 5 targets."); return; }
            targets[nt] = new Target(point("Enter first point for target:"), point("Enter second point for target:"));
            System.out.println("Target " + nt + " at " + targets[nt++]);
        } else System.out.println("Error: cannot add " + what);
    }

    static void fire() {
        int n = (int) ask("Which cannon");
        if (n < 0 || n >= nc) { System.out.println("Error: invalid cannon number."); return; }
        if (cannons[n].shots == 0) { System.out.println("Cannon " + n + " is empty."); return; }
        System.out.println("Firing cannon " + n + ":");
        Point p = cannons[n].fire(ask("Bearing"), ask("Declination"));
        System.out.println("Impact at " + p);
        for (int i = 0; i < nt; i++)
            if (targets[i].covers(p)) { targets[i].hit = true; System.out.println("Target " + i + " hit! Well done!"); }
    }

    public static void main(String[] args) {
        System.out.println("Project 6 - Target Practice, Part 2");
        while (true) {
            System.out.print("Command (add, fire, exit)? ");
            switch (in.next()) {
                case "add" -> add();
                case "fire" -> fire();
                case "exit" -> quit("Goodbye.");
                default -> System.out.println("Error: unknown command.");
            }
            int ammo = 0, hits = 0;
            System.out.println("\nCannon status:");
            for (int i = 0; i < nc; i++) { ammo += cannons[i].shots; System.out.println("\tCannon " + i + " at " + cannons[i]); }
            System.out.println("Target status:");
            for (int i = 0; i < nt; i++) { if (targets[i].hit) hits++; System.out.println("\tTarget " + i + " at " + targets[i]); }
            if (nt > 0 && hits == nt) quit("All targets hit. Well done!");
            if (nc > 0 && ammo == 0) quit("All cannons are empty.");
        }
    }
}
