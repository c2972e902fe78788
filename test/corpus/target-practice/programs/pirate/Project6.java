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
        System.out.println("Ahoy! Up to 5 cannons and 5 targets, numbered 0 to 4.");
        while (true) {
            System.out.print(pick("Orders, captain", "What now", "Yer command") + " (add, fire, exit)? ");
            String command = in.next();
            if (command.equals("add")) add();
            else if (command.equals("fire")) fire();
            else if (command.equals("exit")) quit();
            else System.out.println("Arr, that be no command I know");
            status();
            if (nt > 0 && standing() == 0) {
                System.out.println("Not one target left afloat. Victory!");
                quit();
            }
            if (nc > 0 && ammo() == 0) {
                System.out.println("Out of powder, and not all targets hit.");
                quit();
            }
        }
    }

    static void add() {
        System.out.print("(cannon, target)? ");
        String what = in.next();
        if (what.equals("target")) {
            if (nt == 5) {
                System.out.println("Arr, the sea holds but 5 targets");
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
                System.out.println("Arr, the deck holds but 5 cannons");
                return;
            }
            System.out.println("Enter coordinate for new cannon " + nc + ":");
            Point at = new Point(ask("X? "), ask("Y? "));
            Cannon c = new Cannon(at, (int) ask("Number of shots? "));
            System.out.println("Cannon " + nc + " at " + c.pos + ", " + c.shots + " shots remaining.");
            cannons[nc++] = c;
        } else System.out.println("Arr, ye cannot add that");
    }

    static void fire() {
        int n = (int) ask("Which cannon? ");
        if (n < 0 || n >= nc) {
            System.out.println("Arr, there be no such cannon");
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
        System.out.println(pick("Splash! She lands at ", "KABOOM at ", "The ball comes down on ") + p);
        int hits = 0;
        for (int i = 0; i < nt; i++) {
            Target t = targets[i];
            if (t.contains(p)) {
                if (t.hit) System.out.println("Target " + i + " be sunk already.");
                else System.out.println(pick("Ye sank target ", "Down goes target ", "No missing that one! Farewell, target ") + i + "!");
                t.hit = true;
                hits++;
            } else if (!t.hit) System.out.println("Target " + i + pick(" was not hit.", " sails on.", " laughs at ye."));
        }

    }

    static void status() {
        for (int i = 0; i < nc; i++) {
            int s = cannons[i].shots;
            System.out.println("Cannon " + i + " at " + cannons[i].pos + (s == 0 ? " be empty" : s == 1 ? " be on her last shot" : " holds " + s + " shots"));
        }
        for (int i = 0; i < nt; i++) System.out.println("Target " + i + " at " + targets[i] + (targets[i].hit ? " SUNK" : " (not hit yet)"));
        if (Math.random() < 0.3) System.out.println(pick("The parrot squawks: pieces of 8!", "The cook reports an error in the stew.", "15 men on a dead man's chest..."));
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

    static String pick(String... lines) {
        return lines[new Random().nextInt(lines.length)];
    }
}
