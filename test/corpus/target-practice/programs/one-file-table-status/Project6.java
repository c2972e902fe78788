/*
 * Homework 6: target practice, with every class in this file
 * Author: (name)
 */
import java.util.Scanner;

class Cannon {
    int x, y, shots;
}

class Target {
    int x1, y1, x2, y2;
    boolean hit;
}

public class Project6 {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        Cannon[] cannon = new Cannon[5];
        Target[] target = new Target[5];
        int cannons = 0, targets = 0, score = 0, stock = 0;
        System.out.println("*** Target Practice II ***");
        while ((targets == 0 || score < targets) && (cannons == 0 || stock > 0)) {
            System.out.print("Command (add, fire, exit): ");
            String action = scan.next();
            if (action.equals("add")) {
                System.out.print("(cannon, target): ");
                action += " " + scan.next();
            }
            switch (action) {
                case "exit" -> System.exit(0);
                case "add cannon" -> {
                    if (cannons == cannon.length) { System.out.println("Error: already have 5 cannons"); continue; }
                    Cannon c = cannon[cannons++] = new Cannon();
                    System.out.print("Cannon position (x y): ");
                    c.x = scan.nextInt();
                    c.y = scan.nextInt();
                    System.out.print("Number of shots: ");
                    c.shots = scan.nextInt();
                    stock += c.shots;
                }
                case "add target" -> {
                    if (targets == target.length) { System.out.println("Error: already have 5 targets"); continue; }
                    Target t = target[targets++] = new Target();
                    System.out.print("First point (x y): ");
                    t.x1 = scan.nextInt();
                    t.y1 = scan.nextInt();
                    System.out.print("Second point (x y): ");
                    t.x2 = scan.nextInt();
                    t.y2 = scan.nextInt();
                }
                case "fire" -> {
                    System.out.print("Which cannon: ");
                    int n = scan.nextInt();
                    if (n < 0 || n >= cannons) { System.out.println("Error: invalid cannon number"); continue; }
                    Cannon c = cannon[n];
                    if (c.shots <= 0) { System.out.println("0 shots remaining in that cannon"); continue; }
                    System.out.print("Bearing: ");
                    double b = scan.nextDouble() / 180 * Math.PI;
                    System.out.print("Declination: ");
                    double d = scan.nextDouble() / 180 * Math.PI;
                    double r = 2500 / 9.8 * Math.sin(d + d);
                    double x = (int) (c.x + r * Math.cos(b)), y = (int) (c.y + r * Math.sin(b));
                    c.shots--;
                    stock--;
                    System.out.printf("Impact at x = %.2f, y = %.2f%n", x, y);
                    for (int i = 0; i < targets; i++) {
                        Target t = target[i];
                        if (!t.hit && (x - t.x1) * (t.x2 - x) >= 0 && (y - t.y1) * (t.y2 - y) >= 0) {
                            t.hit = true;
                            score++;
                            System.out.println("Target " + i + " hit!");
                        }
                    }
                    System.out.println("Targets hit: " + score + "/" + targets);
                }
                default -> {
                    System.out.println(action.startsWith("add ") ? "Error: cannot add" : "Error: unknown command");
                    continue;
                }
            }
            System.out.println("Cannon      X      Y  Shots");
            for (int i = 0; i < cannons; i++)
                System.out.printf("%6d %6d %6d %6d%n", i, cannon[i].x, cannon[i].y, cannon[i].shots);
            System.out.println("Target     X1     Y1     X2     Y2  Status");
            for (int i = 0; i < targets; i++)
                System.out.printf("%6d %6d %6d %6d %6d  %s%n", i, target[i].x1, target[i].y1, target[i].x2, target[i].y2, target[i].hit ? "HIT" : "-");
        }
        System.out.println(targets > 0 && score == targets ? "All targets hit. Well done!" : "Out of ammunition.");
    }
}
