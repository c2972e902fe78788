// Project 6
// Author: (name)
import java.util.Scanner;

public class Project6 {
    static Scanner kb = new Scanner(System.in);
    static Cannon[] cannons = new Cannon[5];
    static Target[] targets = new Target[5];

    static int ask(String q) {
        System.out.print(q + "? ");
        return kb.nextInt();
    }

    static int count(Object[] list) {
        int n = 0;
        for (Object o : list) if (o != null) n++;
        return n;
    }

    static void add() {
        System.out.print("(cannon, target)? ");
        switch (kb.next()) {
        case "cannon":
            int n = count(cannons);
            if (n > 4) { System.out.println("Error: already have 5 cannons"); return; }
            System.out.println("Enter coordinates for new cannon " + n + ":");
            cannons[n] = new Cannon(n, new Point(ask("X"), ask("Y")), ask("Number of shots"));
            break;
        case "target":
            int m = count(targets);
            if (m > 4) { System.out.println("Error: already have 5 targets"); return; }
            System.out.println("Enter first point for target:");
            Point p = new Point(ask("X"), ask("Y"));
            System.out.println("Enter second point for target:");
            targets[m] = new Target(m, p, new Point(ask("X"), ask("Y")));
            break;
        default:
            System.out.println("Error: cannot add");
        }
    }

    static void fire() {
        int n = ask("Which cannon");
        if (n < 0 || n > 4 || cannons[n] == null) { System.out.println("Error: invalid cannon number"); return; }
        if (cannons[n].isEmpty()) { System.out.println("Click. That cannon is empty."); return; }
        System.out.println("Firing cannon " + n + ":");
        System.out.print("Bearing? ");
        double b = kb.nextDouble();
        System.out.print("Declination? ");
        Point p = cannons[n].shoot(b, kb.nextDouble());
        System.out.println("Impact at " + p);
        boolean any = false;
        for (Target t : targets) if (t != null) any |= t.check(p);
        if (!any) System.out.println("No targets hit.");
    }

    public static void main(String[] args) {
        System.out.println("Project 6 - Target Practice, Part 2");
        System.out.println("1. You can add up to 5 cannons and 5 targets, numbered 0 to 4.");
        System.out.println("2. Bearing is 0 to 360 degrees and declination is 0 to 90. 45 goes furthest.");
        System.out.println("3. The game ends when all targets are hit or all cannons are empty.");
        for (;;) {
            System.out.println("\nCannon status:" + (cannons[0] == null ? " (none)" : ""));
            for (Cannon c : cannons) if (c != null) System.out.println("\t" + c);
            System.out.println("Target status:" + (targets[0] == null ? " (none)" : ""));
            for (Target t : targets) if (t != null) System.out.println("\t" + t);
            System.out.print("Command (add, fire, exit)? ");
            switch (kb.next()) {
            case "add": add(); break;
            case "fire": fire(); break;
            case "exit": System.out.println("Goodbye!"); System.exit(0);
            default: System.out.println("Error: unknown command");
            }
            boolean won = targets[0] != null, empty = cannons[0] != null;
            for (Target t : targets) if (t != null && !t.isHit()) won = false;
            for (Cannon c : cannons) if (c != null && !c.isEmpty()) empty = false;
            if (won || empty) {
                System.out.println(won ? "All targets hit. Well done!" : "All cannons are empty. You lose.");
                System.exit(0);
            }
        }
    }
}
