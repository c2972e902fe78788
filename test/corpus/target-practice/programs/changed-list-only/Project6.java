/**
 * Starts the target practice game.
 * @author (name)
 */
import java.util.Scanner;

public class Project6 {
    private Scanner sc = new Scanner(System.in);
    private Target targetList[] = new Target[5];
    private Cannon cannonList[] = new Cannon[5];
    private int tCount, cCount, fired, destroyed, ammo;

    private String line(String prompt) {
        System.out.println(prompt);
        return sc.nextLine().trim().toLowerCase();
    }
    private Point point(String title) {
        System.out.println(title);
        return new Point(Integer.parseInt(line("X?")), Integer.parseInt(line("Y?")), 0);
    }
    private void listCannons() {
        System.out.println("Cannon Status:");
        for (int i = 0; i < cCount; i++)
            System.out.println("Cannon " + i + " at " + cannonList[i].place + ", " + cannonList[i].left + " shots remaining");
    }
    private void listTargets() {
        System.out.println("Target Status:");
        for (int i = 0; i < tCount; i++)
            System.out.println("Target " + i + " at [" + targetList[i].one + ":" + targetList[i].two + "] " + (targetList[i].down ? "hit" : "not hit"));
    }
    private void add(String kind) {
        if (kind.equals("target")) {
            Target t = new Target();
            t.one = point("Enter first point for target:");
            t.two = point("Enter second point for target:");
            if (tCount < 5) { targetList[tCount++] = t; listTargets(); }
            else System.out.println("Error: already have 5 targets");
        } else if (kind.equals("cannon")) {
            Cannon c = new Cannon();
            c.place = point("Enter coordinate for new cannon:");
            c.left = Integer.parseInt(line("Number of shots?"));
            if (cCount < 5) { cannonList[cCount++] = c; ammo += c.left; listCannons(); }
            else System.out.println("Error: already have 5 cannons");
        } else System.out.println("Error: cannot add " + kind);
    }
    private void fire(int which) {
        if (which >= cCount || which < 0) { System.out.println("Error: invalid cannon number " + which); return; }
        double bearing = Double.parseDouble(line("Bearing?"));
        double decl = Double.parseDouble(line("Declination?"));
        if (cannonList[which].left < 1) { System.out.println("Cannon " + which + " can't fire, it has no shots."); return; }
        Point p = cannonList[which].launch(bearing, decl);
        fired++;
        ammo--;
        System.out.println("Impact at " + p);
        for (int i = 0; i < tCount; i++)
            if (!targetList[i].down && targetList[i].covers(p)) {
                targetList[i].down = true;
                destroyed++;
                System.out.println("You hit target " + i + "!");
            }
        listCannons();
        listTargets();
    }
    public static void main(String[] args) {
        Project6 g = new Project6();
        System.out.println("Project 6 - Target Practice, Part II");
        while (!(g.tCount > 0 && g.destroyed == g.tCount) && !(g.cCount > 0 && g.ammo == 0)) {
            String s = g.line("Command (add, fire, exit)?");
            if (s.equals("add")) g.add(g.line("(cannon, target)?"));
            else if (s.equals("fire")) g.fire(Integer.parseInt(g.line("Which cannon?")));
            else if (s.equals("exit")) System.exit(0);
            else System.out.println("Error: unknown command " + s);
        }
        System.out.println(g.tCount > 0 && g.destroyed == g.tCount ? "All targets hit. Well done!" : "No shots left in any cannon.");
        System.out.println("You fired " + g.fired + " shots and hit " + g.destroyed + " of " + g.tCount + " targets.");
    }
}
