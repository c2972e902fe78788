/* COSC 1010 Homework 6
   Author: (name) */
package homework6;

import java.util.Scanner;

public class Project6 {
    static final Scanner IN = new Scanner(System.in);

    static Point readPoint(String label) {
        System.out.print(label + "\nX? ");
        int x = IN.nextInt();
        System.out.print("Y? ");
        return new Point(x, IN.nextInt());
    }

    static int freeSlot(Object[] slots, String name) throws Exception {
        for (int i = 0; i < slots.length; i++) if (slots[i] == null) return i;
        throw new Exception("already have 5 " + name);
    }

    public static void main(String[] args) {
        Target[] targets = new Target[5];
        Cannon[] cannons = new Cannon[5];
        System.out.println("Project 6 - Target Practice, Part II");
        while (true) {
            System.out.print("Command (add, fire, exit)? ");
            String word = IN.next();
            try {
                if (word.equals("exit")) {
                    System.exit(0);
                } else if (word.equals("add")) {
                    System.out.print("(cannon, target)? ");
                    word = IN.next();
                    if (word.equals("target")) {
                        int slot = freeSlot(targets, "targets");
                        targets[slot] = new Target(readPoint("Enter first point for target:"), readPoint("Enter second point for target:"));
                    } else if (word.equals("cannon")) {
                        int slot = freeSlot(cannons, "cannons");
                        Point p = readPoint("Enter coordinate for new cannon " + slot + ":");
                        System.out.print("Number of shots? ");
                        cannons[slot] = new Cannon(p, IN.nextInt());
                    } else throw new Exception("cannot add");
                } else if (word.equals("fire")) {
                    System.out.print("Which cannon? ");
                    int n = IN.nextInt();
                    if (n < 0 || n >= 5 || cannons[n] == null) throw new Exception("invalid cannon number");
                    if (cannons[n].getShots() == 0) throw new Exception("out of shots");
                    System.out.print("Firing cannon " + n + " (" + cannons[n].getShots() + " shots loaded):\nBearing? ");
                    double bearing = IN.nextDouble();
                    System.out.print("Declination? ");
                    Point p = cannons[n].fire(bearing, IN.nextDouble());
                    System.out.println("Impact at " + p);
                    for (int i = 0; i < 5; i++)
                        if (targets[i] != null && targets[i].takeShot(p)) System.out.println("Target " + i + " hit at " + p + "! Well done.");
                } else throw new Exception("unknown command");
            } catch (Exception e) {
                System.out.println("Error: " + e.getMessage());
            }
            boolean allHit = targets[0] != null, allEmpty = cannons[0] != null;
            System.out.println("Target status:");
            for (int i = 0; i < 5; i++) {
                System.out.println("  Target " + i + ": " + (targets[i] == null ? "none" : targets[i]));
                allHit &= targets[i] == null || targets[i].wasHit();
            }
            System.out.println("Cannon status:");
            for (int i = 0; i < 5; i++) {
                System.out.println("  Cannon " + i + ": " + (cannons[i] == null ? "none" : cannons[i]));
                allEmpty &= cannons[i] == null || cannons[i].getShots() == 0;
            }
            if (allHit) System.out.println("All targets hit. Well done!");
            if (allEmpty) System.out.println("All cannons are empty.");
            if (allHit || allEmpty) break;
        }
    }
}
