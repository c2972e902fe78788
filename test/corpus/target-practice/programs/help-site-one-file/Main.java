import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

class Point {
    final int x, y;

    Point(int x, int y) {
        this.x = x;
        this.y = y;
    }

    public String toString() {
        return String.format("(%d, %d, 0)", x, y);
    }
}

class Target {
    final Point a, b;
    boolean hit;

    Target(Point a, Point b) {
        this.a = a;
        this.b = b;
    }

    // Check whether the impact lies inside the rectangle
    boolean contains(Point p) {
        return p.x >= Math.min(a.x, b.x) && p.x <= Math.max(a.x, b.x)
                && p.y >= Math.min(a.y, b.y) && p.y <= Math.max(a.y, b.y);
    }
}

class Cannon {
    final Point position;
    int shots;

    Cannon(Point position, int shots) {
        this.position = position;
        this.shots = shots;
    }

    // Projectile range formula: R = v^2 * sin(2 * theta) / g
    Point fire(double bearing, double declination) {
        shots--;
        double range = 50 * 50 * Math.sin(Math.toRadians(2 * declination)) / 9.8;
        return new Point((int) (position.x + range * Math.sin(Math.toRadians(bearing))),
                (int) (position.y + range * Math.cos(Math.toRadians(bearing))));
    }
}

public class Main {
    private static final Scanner scanner = new Scanner(System.in);
    private static final List<Cannon> cannons = new ArrayList<>();
    private static final List<Target> targets = new ArrayList<>();

    public static void main(String[] args) {
        System.out.println("Welcome to Target Practice!");
        while (true) {
            // Step 1: check whether the game is over
            if (!targets.isEmpty() && targets.stream().allMatch(t -> t.hit)) {
                System.out.println("Congratulations, all targets have been hit!");
                break;
            }
            if (!cannons.isEmpty() && cannons.stream().allMatch(c -> c.shots <= 0)) {
                System.out.println("All cannons are out of shots. Game over.");
                break;
            }
            // Step 2: read and process a command
            System.out.print("Enter a command (add, fire, exit): ");
            String command = scanner.nextLine().trim();
            if (command.equals("exit")) {
                System.out.println("Exiting the game...");
                break;
            } else if (command.equals("add")) {
                handleAdd();
            } else if (command.equals("fire")) {
                handleFire();
            } else {
                System.out.println("Error: Unknown command.");
                continue;
            }
            // Step 3: display the status
            printStatus();
        }
        scanner.close();
    }

    private static Point readPoint(String label) {
        System.out.print("Enter X coordinate of " + label + ": ");
        int x = scanner.nextInt();
        System.out.print("Enter Y coordinate of " + label + ": ");
        int y = scanner.nextInt();
        scanner.nextLine(); // consume newline
        return new Point(x, y);
    }

    private static void handleAdd() {
        System.out.print("What would you like to add (cannon, target)? ");
        String type = scanner.nextLine().trim();
        if (type.equals("cannon")) {
            if (cannons.size() >= 5) {
                System.out.println("Error: Already have 5 cannons.");
                return;
            }
            Point p = readPoint("the cannon");
            System.out.print("Enter the number of shots: ");
            cannons.add(new Cannon(p, scanner.nextInt()));
            scanner.nextLine(); // consume newline
            System.out.println("Cannon added successfully.");
        } else if (type.equals("target")) {
            if (targets.size() >= 5) {
                System.out.println("Error: Already have 5 targets.");
                return;
            }
            targets.add(new Target(readPoint("the first corner"), readPoint("the second corner")));
            System.out.println("Target added successfully.");
        } else {
            System.out.println("Error: Cannot add " + type + ".");
        }
    }

    private static void handleFire() {
        if (cannons.isEmpty()) {
            System.out.println("Error: Invalid cannon number.");
            return;
        }
        System.out.print("Select a cannon to fire (0-" + (cannons.size() - 1) + "): ");
        int index = scanner.nextInt();
        scanner.nextLine(); // consume newline
        if (index < 0 || index >= cannons.size()) {
            System.out.println("Error: Invalid cannon number.");
            return;
        }
        Cannon cannon = cannons.get(index);
        if (cannon.shots <= 0) {
            System.out.println("Error: Cannon " + index + " has no shots left.");
            return;
        }
        System.out.print("Enter bearing (degrees): ");
        double bearing = scanner.nextDouble();
        System.out.print("Enter declination (degrees): ");
        double declination = scanner.nextDouble();
        scanner.nextLine(); // consume newline
        Point impact = cannon.fire(bearing, declination);
        System.out.println("The shot landed at " + impact);
        for (int i = 0; i < targets.size(); i++) {
            Target target = targets.get(i);
            if (target.hit) {
                continue;
            }
            if (target.contains(impact)) {
                target.hit = true;
                System.out.println("Target " + i + " was hit!");
            } else {
                System.out.println("Target " + i + " was not hit.");
            }
        }
    }

    private static void printStatus() {
        System.out.println("----- Status -----");
        for (int i = 0; i < cannons.size(); i++) {
            System.out.println("Cannon " + i + ": " + cannons.get(i).position + ", Shots left: " + cannons.get(i).shots);
        }
        for (int i = 0; i < targets.size(); i++) {
            Target t = targets.get(i);
            System.out.println("Target " + i + ": " + t.a + " to " + t.b + ", Hit: " + t.hit);
        }
        System.out.println("------------------");
    }
}
