/*
 * COSC 1010 Homework 6: Target Practice, Part II
 * Authors: Partner A and Partner B
 */
import java.util.Scanner;

public class Project6 {
    private static final int MAX_CANNONS = 5;
    private static final int MAX_TARGETS = 5;

    private static final Scanner input = new Scanner(System.in);
    private static final Cannon[] cannons = new Cannon[MAX_CANNONS];
    private static final Target[] targets = new Target[MAX_TARGETS];
    private static int cannonCount;
    private static int targetCount;

    public static void main(String[] args) {
        System.out.println("Project 6 - Target Practice, Part II");
        while (true) {
            System.out.print("Command (add, fire, exit)? ");
            String command = input.next();
            if (command.equals("add")) {
                add();
            } else if (command.equals("fire")) {
                fire();
            } else if (command.equals("exit")) {
                System.exit(0);
            } else {
                System.out.println("Error: unknown command");
            }

            printStatus();
            if (allTargetsHit()) {
                System.out.println("All targets hit. Well done!");
                return;
            }
            if (allCannonsEmpty()) {
                System.out.println("All cannons empty. Game over.");
                return;
            }
            System.out.println();
        }
    }

    private static void add() {
        System.out.print("(cannon, target)? ");
        String component = input.next();
        if (component.equals("cannon")) {
            addCannon();
        } else if (component.equals("target")) {
            addTarget();
        } else {
            System.out.println("Error: cannot add");
        }
    }

    private static void addCannon() {
        if (cannonCount == MAX_CANNONS) {
            System.out.println("Error: already have " + MAX_CANNONS + " cannons");
            return;
        }
        Point position = readPoint("Enter coordinate for new cannon " + cannonCount + ":");
        System.out.print("Number of shots? ");
        Cannon cannon = new Cannon(cannonCount, position, input.nextInt());
        cannons[cannonCount++] = cannon;
        System.out.println(cannon);
    }

    private static void addTarget() {
        if (targetCount == MAX_TARGETS) {
            System.out.println("Error: already have " + MAX_TARGETS + " targets");
            return;
        }
        Point first = readPoint("Enter first point for target:");
        Point second = readPoint("Enter second point for target:");
        Target target = new Target(targetCount, first, second);
        targets[targetCount++] = target;
        System.out.println(target);
    }

    private static Point readPoint(String heading) {
        System.out.println(heading);
        System.out.print("X? ");
        int x = input.nextInt();
        System.out.print("Y? ");
        int y = input.nextInt();
        return new Point(x, y, 0);
    }

    private static void fire() {
        System.out.print("Which cannon? ");
        int number = input.nextInt();
        if (number < 0 || number >= cannonCount) {
            System.out.println("Error: invalid cannon number");
            return;
        }
        if (cannons[number].isEmpty()) {
            System.out.println("Cannon " + number + " has no shots remaining.");
            return;
        }

        System.out.println("Firing cannon " + number + ":");
        System.out.print("Bearing? ");
        double bearing = input.nextDouble();
        System.out.print("Declination? ");
        double declination = input.nextDouble();
        Point impact = cannons[number].fire(bearing, declination);
        System.out.println("Impact at " + impact);

        for (int i = 0; i < targetCount; i++) {
            if (!targets[i].isHit() && targets[i].contains(impact)) {
                targets[i].markHit();
                System.out.println("Target " + i + " hit! Well done.");
            }
        }
    }

    private static void printStatus() {
        System.out.println();
        System.out.println("Cannon status:");
        for (int i = 0; i < cannonCount; i++) {
            System.out.println("  " + cannons[i]);
        }
        System.out.println("Target status:");
        for (int i = 0; i < targetCount; i++) {
            System.out.println("  " + targets[i]);
        }
    }

    private static boolean allTargetsHit() {
        for (int i = 0; i < targetCount; i++) {
            if (!targets[i].isHit()) {
                return false;
            }
        }
        return targetCount > 0;
    }

    private static boolean allCannonsEmpty() {
        for (int i = 0; i < cannonCount; i++) {
            if (!cannons[i].isEmpty()) {
                return false;
            }
        }
        return cannonCount > 0;
    }
}
