/*****************************
 * Field - holds all the pieces
 * Author: (name)
 *****************************/
import java.util.Scanner;

public class Field {
    static final int LIMIT = 5;
    Scanner input = new Scanner(System.in);
    Cannon[] guns = new Cannon[LIMIT];
    Target[] marks = new Target[LIMIT];
    int numCannons, numTargets;

    String get(String prompt) { System.out.print(prompt); return input.next(); }
    double num(String prompt) { return Double.parseDouble(get(prompt)); }
    Point place(String heading) { System.out.println(heading); return new Point(num("X? "), num("Y? ")); }

    boolean step() {
        String command = get("Command (add, fire, exit)? "), error = null;
        if ("exit".equals(command)) return false;
        else if ("add".equals(command)) error = add();
        else if ("fire".equals(command)) error = fire();
        else error = "unknown command";
        if (error != null) { System.out.println("Error: " + error); return true; }
        int loaded = 0, standing = 0;
        System.out.println("\nCannon status:");
        for (int i = 0; i < numCannons; i++) { System.out.println("  " + guns[i].describe(i)); loaded += guns[i].shots; }
        System.out.println("Target status:");
        for (int i = 0; i < numTargets; i++) { System.out.println("  " + marks[i].describe(i)); standing += marks[i].hit ? 0 : 1; }
        if (numTargets != 0 && standing == 0) { System.out.println("All targets hit. Well done!"); return false; }
        return numCannons == 0 || loaded > 0;
    }

    String add() {
        String type = get("(cannon, target)? ");
        if ("cannon".equals(type)) {
            if (numCannons == LIMIT) return "already have " + LIMIT + " cannons";
            guns[numCannons] = new Cannon(place("Enter coordinate for new cannon " + numCannons + ":"), (int) num("Number of shots? "));
            System.out.println(guns[numCannons].describe(numCannons++));
        } else if ("target".equals(type)) {
            if (numTargets == LIMIT) return "already have " + LIMIT + " targets";
            marks[numTargets] = new Target(place("Enter first point for target:"), place("Enter second point for target:"));
            System.out.println(marks[numTargets].describe(numTargets++));
        } else return "cannot add";
        System.out.println("numCannons=" + numCannons + " numTargets=" + numTargets);
        return null;
    }

    String fire() {
        int k = (int) num("Which cannon? ");
        if (k < 0 || k >= numCannons) return "invalid cannon number";
        if (guns[k].shots == 0) return "cannon is empty";
        System.out.println("Firing cannon " + k + ":");
        Point impact = guns[k].fire(num("Bearing? "), num("Declination? "));
        System.out.println("Impact at " + impact);
        for (int i = 0; i < numTargets; i++) {
            System.out.println("checking target " + i + "...");
            if (marks[i].strike(impact)) System.out.println("Target " + i + " hit! Well done.");
        }
        return null;
    }
}
