/// Battlefield.java
/// Homework 6
/// Author: (name)
import java.util.*;
class Battlefield {
    final Scanner in = new Scanner(System.in);
    final Cannon[] cannons = new Cannon[5];
    final Target[] targets = new Target[cannons.length];

    String ask(String q) { System.out.print(q + "? "); return in.next(); }
    int askInt(String q) { return Integer.parseInt(ask(q)); }
    Point askPoint(String q) { System.out.println("Enter " + q + ":"); return new Point(askInt("X"), askInt("Y"), 0); }
    static int used(Object[] slots) { return (int) Arrays.stream(slots).filter(Objects::nonNull).count(); }
    static void require(boolean ok, String error) { if (!ok) throw new IllegalStateException(error); }
    void stop(int status) { System.exit(status); }

    void add() {
        String kind = ask("(cannon, target)");
        if (kind.equals("cannon")) {
            int i = used(cannons);
            require(i < 5, "Already have 5 cannons");
            cannons[i] = new Cannon(askPoint("coordinate for new cannon " + i), askInt("Number of shots"));
            System.out.println("Cannon " + i + " at " + cannons[i]);
        } else {
            require(kind.equals("target"), "Cannot add");
            int i = used(targets);
            require(i < 5, "Already have 5 targets");
            targets[i] = new Target(askPoint("first point for target"), askPoint("second point for target"));
            System.out.println("Target " + i + " at " + targets[i]);
        }
    }

    void fire() {
        require(used(cannons) > 0, "Invalid cannon number");
        int n = askInt("Which cannon");
        require(n >= 0 && n < used(cannons), "Invalid cannon number");
        require(cannons[n].left > 0, "Cannon " + n + " has 0 shots remaining");
        System.out.println("Firing cannon " + n + ":");
        Point p = cannons[n].fire(Double.parseDouble(ask("Bearing")), Double.parseDouble(ask("Declination")));
        System.out.println("Impact at " + p);
        for (int i = used(targets) - 1; i >= 0; i--)
            if (!targets[i].hit && (targets[i].hit = targets[i].holds(p))) System.out.println("Target " + i + " hit! Well done.");
    }

    void turn() {
        Map<String, Runnable> commands = Map.of("add", this::add, "fire", this::fire, "exit", () -> stop(0));
        commands.getOrDefault(ask("Command (add, fire, exit)"), () -> require(false, "Unknown command")).run();
        boolean won = used(targets) > 0, empty = used(cannons) > 0;
        System.out.println("\nCannon status:");
        for (int i = 0; i < used(cannons); i++) { empty &= cannons[i].left == 0; System.out.println("  Cannon " + i + " at " + cannons[i]); }
        System.out.println("Target status:");
        for (int i = 0; i < used(targets); i++) { won &= targets[i].hit; System.out.println("  Target " + i + " at " + targets[i]); }
        if (won) System.out.println("All targets hit. Well done!");
        if (won || empty) stop(0);
    }
}
