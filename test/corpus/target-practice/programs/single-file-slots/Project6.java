import java.util.Scanner;

class Point {
    int x, y;
    Point(int a, int b) { x = a; y = b; }
    public String toString() { return "(" + x + "," + y + ",0)"; }
}

class Target {
    static Target[] all = new Target[5];
    static int count;
    Point a, b;
    boolean hit;
    static boolean between(int v, int p, int q) { return p <= v && v <= q || q <= v && v <= p; }
}

class Cannon {
    static Cannon[] all = new Cannon[5];
    static int count;
    Point at;
    int shots;
}

public class Project6 {
    static Scanner kb = new Scanner(System.in);

    static Point pair(String what) {
        System.out.print("Enter " + what + " (x y): ");
        return new Point(kb.nextInt(), kb.nextInt());
    }

    public static void main(String[] args) {
        System.out.println("Welcome to Target Practice! You may have up to 5 cannons and 5 targets.");
        while (true) {
            System.out.print("\nWhat would you like to do (add, fire, or exit)? ");
            switch (kb.next()) {
            case "exit":
                System.out.println("Thanks for playing.");
                System.exit(0);
            case "add":
                System.out.print("What would you like to add (cannon or target)? ");
                String s = kb.next();
                if (s.equals("cannon") && Cannon.count == 5 || s.equals("target") && Target.count == 5) {
                    System.out.println("Error: already have 5 " + s + "s");
                } else if (s.equals("cannon")) {
                    Cannon c = Cannon.all[Cannon.count++] = new Cannon();
                    c.at = pair("the cannon's position");
                    System.out.print("Enter the number of shots: ");
                    c.shots = kb.nextInt();
                } else if (s.equals("target")) {
                    Target t = Target.all[Target.count++] = new Target();
                    t.a = pair("the first corner");
                    t.b = pair("the second corner");
                } else System.out.println("Error: cannot add");
                break;
            case "fire":
                System.out.print("Which cannon would you like to fire? ");
                int n = kb.nextInt();
                if (n < 0 || n >= Cannon.count) { System.out.println("Error: invalid cannon number"); break; }
                Cannon c = Cannon.all[n];
                if (c.shots == 0) { System.out.println("Sorry, that one is empty."); break; }
                System.out.print("Enter the bearing: ");
                double b = Math.toRadians(kb.nextDouble());
                System.out.print("Enter the declination: ");
                double r = 8100 / 32.0 * Math.sin(2 * Math.toRadians(kb.nextDouble()));
                Point p = new Point((int) (c.at.x + r * Math.sin(b)), (int) (c.at.y + r * Math.cos(b)));
                c.shots--;
                System.out.println("The cannonball flew " + (int) r + " feet. Impact at " + p);
                for (int i = 0; i < Target.count; i++) {
                    Target t = Target.all[i];
                    if (!Target.between(p.x, t.a.x, t.b.x) || !Target.between(p.y, t.a.y, t.b.y)) continue;
                    System.out.println(t.hit ? "Target " + i + " was already hit." : "You hit target " + i + "!");
                    t.hit = true;
                }
                break;
            default:
                System.out.println("Error: unknown command");
            }
            int ammo = 0, hits = 0;
            System.out.println("Cannons (" + Cannon.count + " of 5):");
            for (int i = 0; i < Cannon.count; i++) {
                System.out.println("  Cannon " + i + " is at " + Cannon.all[i].at + " with " + Cannon.all[i].shots + " shot(s) left");
                ammo += Cannon.all[i].shots;
            }
            System.out.println("Targets (" + Target.count + " of 5):");
            for (int i = 0; i < Target.count; i++) {
                Target t = Target.all[i];
                System.out.println("  Target " + i + " is at [" + t.a + ":" + t.b + "]" + (t.hit ? " (HIT)" : ""));
                if (t.hit) hits++;
            }
            if (hits > 0 && hits == Target.count) { System.out.println("You hit all the targets, you win!"); break; }
            if (Cannon.count > 0 && ammo == 0) { System.out.println("You ran out of shots. Game over."); break; }
        }
    }
}
