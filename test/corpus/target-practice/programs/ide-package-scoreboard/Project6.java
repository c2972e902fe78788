/*
 * Project 6
 * Author: model-written sample
 * Extra: keeps score, 100 points for each target.
 */
package project6;

import java.util.Scanner;

public class Project6 {

    private final Scanner console;
    private final Cannon[] cannonList = new Cannon[5];
    private final Target[] targetList = new Target[5];
    private int nextCannon;
    private int nextTarget;
    private int fired;
    private int kills;

    public Project6(Scanner console) {
        this.console = console;
    }

    /**
     * @param args the command line arguments
     */
    public static void main(String[] args) {
        new Project6(new Scanner(System.in)).play();
    }

    private void play() {
        System.out.println("*** ARTILLERY RANGE ***");
        while (true) {
            System.out.println();
            System.out.println("MAIN MENU");
            System.out.println("  add  - place a cannon or a target");
            System.out.println("  fire - shoot one of your cannons");
            System.out.println("  exit - leave the game");
            System.out.print("Your choice: ");
            String selection = console.nextLine().trim();
            boolean changed = false;
            if (selection.equals("add")) {
                changed = handleAdd();
            } else if (selection.equals("fire")) {
                changed = handleFire();
            } else if (selection.equals("exit")) {
                finish("See you next time.");
            } else {
                System.out.println("[!] Invalid command.");
            }
            if (changed) {
                display();
            }
        }
    }

    private int readInt(String prompt) {
        System.out.print(prompt);
        while (!console.hasNextInt()) {
            console.nextLine();
            System.out.print("Whole numbers only. " + prompt);
        }
        int value = console.nextInt();
        console.nextLine();
        return value;
    }

    private double readAngle(String prompt) {
        System.out.print(prompt);
        double value = console.nextDouble();
        console.nextLine();
        return value;
    }

    private boolean handleAdd() {
        System.out.print("Component to add (cannon or target): ");
        String component = console.nextLine().trim();
        if (component.equals("cannon")) {
            if (nextCannon > 4) {
                System.out.println("[!] You can't have more than 5 cannons.");
                return false;
            }
            Point p = new Point(readInt("X position: "), readInt("Y position: "), 0);
            cannonList[nextCannon++] = new Cannon(p, readInt("Initial shots: "));
            return true;
        }
        if (component.equals("target")) {
            if (nextTarget > 4) {
                System.out.println("[!] You can't have more than 5 targets.");
                return false;
            }
            System.out.println("-- Corner A --");
            Point a = new Point(readInt("X position: "), readInt("Y position: "), 0);
            System.out.println("-- Corner B --");
            Point b = new Point(readInt("X position: "), readInt("Y position: "), 0);
            targetList[nextTarget++] = new Target(a, b);
            return true;
        }
        System.out.println("[!] Only a cannon or a target can be added.");
        return false;
    }

    private boolean handleFire() {
        int index = readInt("Select a cannon: ");
        if (index < 0 || index >= nextCannon) {
            System.out.println("[!] That cannon does not exist.");
            return false;
        }
        Point result = cannonList[index].fire(readAngle("Bearing (degrees): "), readAngle("Declination (degrees): "));
        if (result == null) {
            System.out.println("[!] That cannon is out of shots.");
            return false;
        }
        fired++;
        System.out.println("Shot " + fired + " hit the ground at " + result);
        for (int i = 0; i < nextTarget; i++) {
            if (targetList[i].testHit(result)) {
                kills++;
                System.out.println("HIT on Target " + i + "! +100 points");
            }
        }
        return true;
    }

    private void display() {
        boolean canShoot = false;
        for (int i = 0; i < nextCannon; i++) {
            System.out.println("[Cannon " + i + "] " + cannonList[i]);
            canShoot |= cannonList[i].hasShells();
        }
        for (int i = 0; i < nextTarget; i++) {
            System.out.println("[Target " + i + "] " + targetList[i]);
        }
        System.out.println("Score: " + kills * 100 + "   Targets hit: " + kills + " of " + nextTarget);
        if (nextTarget > 0 && kills == nextTarget) {
            finish("You cleared the range. YOU WIN!");
        } else if (nextCannon > 0 && !canShoot) {
            finish("Your cannons have run dry. GAME OVER.");
        }
    }

    private void finish(String message) {
        System.out.println(message);
        System.out.println("Final score: " + kills * 100 + " (" + fired + " shots fired)");
        System.exit(0);
    }
}
