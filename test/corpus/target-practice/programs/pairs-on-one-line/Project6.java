/**
 * Project6 - command loop. The arrays grow by one each time something is added.
 * Author: model-written sample
 */
import java.util.Arrays;
import java.util.Scanner;

public class Project6 {
    private static final Scanner STDIN = new Scanner(System.in);
    private static Cannon[] cannons = {};
    private static Target[] targets = {};

    public static void main(String[] args) {
        System.out.println("Target Practice v2.0");
        while (true) {
            System.out.println("Commands: add, fire, exit");
            System.out.print("> ");
            try {
                run(STDIN.next());
                summary();
            } catch (IllegalArgumentException problem) {
                System.out.println("Error - " + problem.getMessage());
            }
            if (targets.length > 0 && Arrays.stream(targets).allMatch(t -> t.hit)) {
                System.out.println("Mission complete, no targets remain.");
                break;
            }
            if (cannons.length > 0 && Arrays.stream(cannons).allMatch(c -> c.shots <= 0)) {
                System.out.println("Mission failed, every cannon is empty.");
                break;
            }
        }
    }

    private static void run(String command) {
        if ("exit".equals(command)) {
            System.exit(0);
        } else if ("fire".equals(command)) {
            fire();
        } else if ("add".equals(command)) {
            System.out.print("Cannon or target? ");
            add(STDIN.next());
        } else {
            throw new IllegalArgumentException("unknown command: " + command);
        }
    }

    private static Point point(String what) {
        System.out.print("Enter " + what + " (x y): ");
        return new Point(STDIN.nextDouble(), STDIN.nextDouble(), 0);
    }

    private static void add(String kind) {
        if ("target".equals(kind)) {
            if (targets.length == 5) throw new IllegalArgumentException("already have 5 targets");
            var target = new Target(point("the first corner"), point("the second corner"));
            targets = Arrays.copyOf(targets, targets.length + 1);
            targets[targets.length - 1] = target;
            System.out.println("Added target " + (targets.length - 1) + ".");
        } else if ("cannon".equals(kind)) {
            if (cannons.length == 5) throw new IllegalArgumentException("already have 5 cannons");
            var origin = point("the cannon's position");
            System.out.print("Enter the number of shots: ");
            cannons = Arrays.copyOf(cannons, cannons.length + 1);
            cannons[cannons.length - 1] = new Cannon(origin, STDIN.nextInt());
            System.out.println("Added cannon " + (cannons.length - 1) + ".");
        } else {
            throw new IllegalArgumentException("cannot add: " + kind);
        }
    }

    private static void fire() {
        System.out.print("Enter the cannon number: ");
        int index = STDIN.nextInt();
        if (index < 0 || index >= cannons.length) throw new IllegalArgumentException("invalid cannon number: " + index);
        if (cannons[index].shots <= 0) throw new IllegalArgumentException("that cannon has no shots");
        System.out.print("Enter bearing and declination: ");
        var impact = cannons[index].fire(STDIN.nextDouble(), STDIN.nextDouble());
        System.out.println("Impact point = " + impact);
        for (int i = 0; i < targets.length; i++) {
            if (targets[i].surrounds(impact)) {
                targets[i].hit = true;
                System.out.println("Target " + i + " was hit.");
            } else if (!targets[i].hit) {
                System.out.println("Target " + i + " was missed.");
            }
        }
    }

    private static void summary() {
        int i = 0;
        for (var t : targets) {
            System.out.println("  Target " + i++ + ": corners " + t.one + " and " + t.two + ", hit = " + t.hit);
        }
        i = 0;
        for (var c : cannons) {
            System.out.println("  Cannon " + i++ + ": location " + c.origin + ", shots = " + c.shots);
        }
    }
}
