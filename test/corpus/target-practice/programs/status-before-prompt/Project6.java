/*
    Author: model-written sample
    Assignment 6, main class
    Each turn starts by showing the board.
*/
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Project6 {
    static BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));

    static String line(String prompt) throws IOException {
        System.out.print(prompt);
        return reader.readLine().trim();
    }

    static int whole(String prompt) throws IOException {
        return Integer.valueOf(line(prompt));
    }

    public static void main(String[] args) throws IOException {
        Target[] targets = new Target[5];
        Cannon[] cannons = new Cannon[5];
        int targetCount = 0, cannonCount = 0;

        for (int turn = 1; true; turn++) {
            System.out.println("\n===== Turn " + turn + " =====");
            System.out.println("Cannons (" + cannonCount + "/5):");
            if (cannonCount == 0) System.out.println(" none yet");
            for (int i = 0; i < cannonCount; i++) System.out.println(" #" + i + ": " + cannons[i]);
            System.out.println("Targets (" + targetCount + "/5):");
            if (targetCount == 0) System.out.println(" none yet");
            for (int i = 0; i < targetCount; i++) System.out.println(" #" + i + ": " + targets[i]);

            String action = line("Choose an action (add/fire/exit): ");
            if (action.equals("exit")) {
                System.out.println("Quitting after " + turn + " turns.");
                System.exit(0);
            } else if (action.equals("add")) {
                String type = line("Type (cannon/target): ");
                if (type.equals("cannon")) {
                    if (cannonCount < cannons.length) {
                        int x = whole("Cannon x: ");
                        int y = whole("Cannon y: ");
                        cannons[cannonCount] = new Cannon(new Point(x, y), whole("Starting ammo: "));
                        cannonCount += 1;
                    } else {
                        System.out.println("Error: maximum of 5 cannons reached");
                    }
                } else if (type.equals("target")) {
                    if (targetCount < targets.length) {
                        Point start = new Point(whole("First x: "), whole("First y: "));
                        Point end = new Point(whole("Second x: "), whole("Second y: "));
                        targets[targetCount] = new Target(start, end);
                        targetCount += 1;
                    } else {
                        System.out.println("Error: maximum of 5 targets reached");
                    }
                } else {
                    System.out.println("Error: cannot add \"" + type + "\"");
                }
            } else if (action.equals("fire")) {
                if (cannonCount == 0) {
                    System.out.println("Error: invalid cannon number (you have no cannons yet)");
                    continue;
                }
                int c = whole("Cannon number (0-" + (cannonCount - 1) + "): ");
                if (c < 0 || c >= cannonCount) {
                    System.out.println("Error: there is no cannon " + c);
                } else if (cannons[c].getAmmo() < 1) {
                    System.out.println("Error: cannon " + c + " is out of ammo");
                } else {
                    double bearing = Double.valueOf(line("Bearing angle: "));
                    double declination = Double.valueOf(line("Declination angle: "));
                    Point shell = cannons[c].fire(bearing, declination);
                    System.out.printf("The shell flew %.1f meters and came down at %s%n",
                            Cannon.distance(declination), shell);
                    for (int i = 0; i < targetCount; i++) {
                        if (targets[i].update(shell)) System.out.println("You hit target #" + i + "!");
                    }
                    System.out.println("Cannon #" + c + " now has " + cannons[c].getAmmo() + " shots left.");
                }
            } else {
                System.out.println("Error: \"" + action + "\" is not a command");
            }

            int t = 0;
            while (t < targetCount && targets[t].isHit()) t++;
            if (t > 0 && t == targetCount) {
                System.out.println("That was the last target. You won in " + turn + " turns!");
                return;
            }
            int e = 0;
            while (e < cannonCount && cannons[e].getAmmo() < 1) e++;
            if (e > 0 && e == cannonCount) {
                System.out.println("No ammo left in any cannon. You lost.");
                return;
            }
        }
    }
}
