/* COSC 1010 Project 6
 * Authors: partner one and partner two */
import java.util.Scanner;
public class Project6
{
    static Target[] targets = new Target[5];
    static Cannon[] cannons = new Cannon[5];
    static int nt = 0, nc = 0;
    public static void main(String[] args)
    {
        Scanner in = new Scanner(System.in);
        System.out.println("Project 6 - Target Practice, Part II");
        while (true)
        {
            System.out.print("Command (add, fire, exit)?");
            String cmd = in.next();
            if (cmd.equals("exit")) System.exit(0);
            else if (cmd.equals("add"))
            {
                System.out.print("(cannon, target)?  ");
                String w = in.next();
                if (w.equals("target"))
                {
                    if (nt == 5) System.out.println("Error: already have 5 targets");
                    else {
                    System.out.println("Enter first point for target:");
                    Point a = Point.read(in);
                    System.out.println("Enter second point for target:");
                    Point b = Point.read(in);
                    targets[nt] = new Target(a, b);
                    System.out.println("Target " + nt + " at " + targets[nt]);
                    nt++; }
                }
                else if (w.equals("cannon"))
                {
                    if (nc == 5) System.out.println("Error: already have 5 cannons");
                    else {
                    System.out.println("Enter coordinate for new cannon " + nc + ":");
                    Point p = Point.read(in);
                    System.out.print("Number of shots? ");
                    cannons[nc] = new Cannon(p, in.nextInt());
                    System.out.println("Cannon " + nc + " at " + cannons[nc]);
                    nc++; }
                }
                else System.out.println("Error: cannot add");
            }
            else if (cmd.equals("fire"))
            {
                System.out.print("Which cannon? ");
                int n = in.nextInt();
                if (n < 0 || n >= nc) System.out.println("Error: invalid cannon number");
                else if (cannons[n].shots == 0) System.out.println("*click*");
                else
                {
                    System.out.println("Firing cannon " + n + ":");
                    System.out.print("Bearing? ");
                    double b = in.nextDouble();
                    System.out.print("Declination? ");
                    double d = in.nextDouble();
                    Point imp = cannons[n].fire(b, d);
                    System.out.println("Impact at " + imp);
                    for (int i = 0; i < nt; i++)
                        if (targets[i].check(imp)) { System.out.println("Target " + i + " hit!  Well done."); }
                }
            }
            else System.out.println("Error: unknown command");
            int empty = 0, hit = 0;
            System.out.println("\nCannon status:");
            for (int i = 0; i < nc; i++) { System.out.println("\tCannon " + i + " at " + cannons[i]); if (cannons[i].shots == 0) empty++; }
            System.out.println("Target status:");
            for (int i = 0; i < nt; i++) { System.out.println("\tTarget " + i + " at " + targets[i]); if (targets[i].hit) hit++; }
            if (nt > 0 && hit == nt) { System.out.println("All targets hit. Well done!"); System.exit(0); }
            if (nc > 0 && empty == nc) { System.out.println("no more ammo, better luck next time"); System.exit(0); }
        }
    }
}
