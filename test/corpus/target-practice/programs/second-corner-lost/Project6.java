import java.util.Scanner;
public class Project6 {
    public static void main(String[] args) {
        Scanner r = new Scanner(System.in);
        Cannon[] cannon = new Cannon[5];
        Target[] target = new Target[5];
        int a = 0, b = 0, destroyed = 0;
        System.out.println("Project 6 - Target Practice, Part II");
        while (b == 0 || destroyed < b) {
            System.out.print("\nCommand (add, fire, exit)? ");
            String c = r.next();
            if (c.equals("exit")) System.exit(0);
            if (c.equals("add")) {
                System.out.print("(cannon, target)? ");
                switch (r.next()) {
                case "target":
                    if (b == target.length) { System.out.println("Error: already have 5 targets"); break; }
                    System.out.print("Enter first point for target:\nX? "); int x1 = r.nextInt();
                    System.out.print("Y? "); int y1 = r.nextInt();
                    System.out.print("Enter second point for target:\nX? "); int x2 = r.nextInt();
                    System.out.print("Y? "); int y2 = r.nextInt();
                    target[b] = new Target(new Point(x1, y1), new Point(x2, y2));
                    target[b].print("", b); b++;
                    break;
                case "cannon":
                    if (a == cannon.length) { System.out.println("Error: already have 5 cannons"); break; }
                    System.out.print("Enter coordinates for new cannon " + a + ":\nX? "); int x = r.nextInt();
                    System.out.print("Y? "); int y = r.nextInt();
                    System.out.print("Number of shots? ");
                    cannon[a] = new Cannon(new Point(x, y), r.nextInt());
                    cannon[a].print("", a); a++;
                    break;
                default: System.out.println("Error: cannot add");
                }
            }
            if (c.equals("fire")) {
                System.out.print("Which cannon? ");
                int n = r.nextInt();
                if (n >= a) System.out.println("Error: invalid cannon number");
                else if (cannon[n].shots == 0) System.out.println("Cannon is empty");
                else {
                    System.out.print("Firing cannon " + n + ":\nBearing? "); double be = r.nextDouble();
                    System.out.print("Declination? ");
                    Point p = cannon[n].shoot(be, r.nextDouble());
                    System.out.println("Impact at " + p);
                    for (int i = 0; i < b; i++) if (target[i].inside(p)) {
                        System.out.println("Target " + i + " hit! Well done.");
                        if (!target[i].hit) destroyed++;
                        target[i].hit = true;
                    }
                }
            }
            System.out.println("\nCannon status:");
            for (int i = 0; i < a; i++) cannon[i].print("  ", i);
            System.out.println("Target status:");
            for (int i = 0; i < b; i++) target[i].print("  ", i);
        }
        System.out.println("All targets hit. Well done!");
    }
}
