/**
 * Project 6
 * @author Partner A
 * @author Partner B
 */
import java.util.*;
public class Project6
{
    static Scanner in = new Scanner(System.in);
    static Cannon[] guns = new Cannon[5];
    static Target[] goals = new Target[5];
    static int g = 0, t = 0;

    static String ask(String q) { System.out.print(q + ": "); return in.nextLine().trim(); }
    static int num(String q) { return Integer.parseInt(ask(q)); }

    public static void main(String[] args)
    {
        boolean won = false, lost = false;
        while (!won && !lost)
        {
            System.out.println("\nCANNONS\n#   X      Y      SHOTS");
            for (int i = 0; i < g; i++)
                System.out.printf("%-3d %-6d %-6d %d%n", i, guns[i].loc.x, guns[i].loc.y, guns[i].shots);
            System.out.println("TARGETS\n#   FROM          TO            HIT?");
            for (int i = 0; i < t; i++)
                System.out.printf("%-3d %-13s %-13s %s%n", i, new Point(goals[i].left, goals[i].bottom), new Point(goals[i].right, goals[i].top), goals[i].hit ? "yes" : "no");
            switch (ask("Enter a command [add/fire/exit]").toLowerCase())
            {
                case "add": add(); break;
                case "fire": fire(); break;
                case "exit": System.exit(0);
                default: System.out.println("ERROR - Unknown command.");
            }
            won = t > 0;
            lost = g > 0;
            for (int i = 0; i < t; i++) if (!goals[i].hit) won = false;
            for (int i = 0; i < g; i++) if (guns[i].shots > 0) lost = false;
        }
        System.out.println(won ? "Every target has been destroyed. Nice shooting!" : "All of your cannons are out of shots.");
    }

    static void add()
    {
        String what = ask("Add what [cannon/target]");
        if (what.equalsIgnoreCase("cannon"))
        {
            if (g == 5) System.out.println("ERROR - Already have 5 cannons.");
            else guns[g++] = new Cannon(new Point(num("Cannon X"), num("Cannon Y")), num("Shots to load"));
        }
        else if (what.equalsIgnoreCase("target"))
        {
            if (t == 5) System.out.println("ERROR - Already have 5 targets.");
            else goals[t++] = new Target(new Point(num("X1"), num("Y1")), new Point(num("X2"), num("Y2")));
        }
        else System.out.println("ERROR - Cannot add " + what + ".");
    }

    static void fire()
    {
        int n = num("Cannon number (0-4)");
        if (n < 0 || n > 4 || guns[n] == null) { System.out.println("ERROR - Invalid cannon number."); return; }
        if (guns[n].shots < 1) { System.out.println("Click. That cannon is empty."); return; }
        Point p = guns[n].fire(Double.parseDouble(ask("Bearing in degrees")), Double.parseDouble(ask("Declination in degrees")));
        System.out.println("BOOM! Impact: " + p);
        boolean any = false;
        for (int i = 0; i < t; i++)
            if (goals[i].check(p)) { System.out.println("Direct hit on target #" + i); any = true; }
        if (!any) System.out.println("No targets were hit.");
    }
}
