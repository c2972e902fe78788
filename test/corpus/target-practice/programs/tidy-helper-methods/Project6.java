/**
 * COSC 1010 Project 6 - Target Practice, Part II
 * Authors: (name) and (name)
 */
import java.util.Scanner;

public class Project6
{
    static final int MAX = 5;
    static Scanner keyboard = new Scanner(System.in);
    static Cannon[] cannons = new Cannon[MAX];
    static Target[] targets = new Target[MAX];
    static int numCannons = 0;
    static int numTargets = 0;

    public static void main(String[] args)
    {
        System.out.println("Project 6 - Target Practice, Part II");
        while (true)
        {
            System.out.print("Command (add, fire, exit)? ");
            String command = keyboard.next();
            if (command.equals("add"))
                add();
            else if (command.equals("fire"))
                fire();
            else if (command.equals("exit"))
                System.exit(0);
            else
                System.out.println("Error: unknown command");
            status();
            checkDone();
            System.out.println();
        }
    }

    static Point readPoint()
    {
        System.out.print("X? ");
        int x = keyboard.nextInt();
        System.out.print("Y? ");
        int y = keyboard.nextInt();
        return new Point(x, y, 0);
    }

    static void add()
    {
        System.out.print("(cannon, target)? ");
        String what = keyboard.next();
        if (what.equals("cannon"))
        {
            if (numCannons == MAX)
            {
                System.out.println("Error: already have 5 cannons");
                return;
            }
            System.out.println("Enter coordinate for new cannon " + numCannons + ":");
            Point p = readPoint();
            System.out.print("Number of shots? ");
            cannons[numCannons] = new Cannon(p, keyboard.nextInt());
            System.out.println("Cannon " + numCannons + " at " + cannons[numCannons]);
            numCannons++;
        }
        else if (what.equals("target"))
        {
            if (numTargets == MAX)
            {
                System.out.println("Error: already have 5 targets");
                return;
            }
            System.out.println("Enter first point for target:");
            Point a = readPoint();
            System.out.println("Enter second point for target:");
            Point b = readPoint();
            targets[numTargets] = new Target(a, b);
            System.out.println("Target " + numTargets + " at " + targets[numTargets]);
            numTargets++;
        }
        else
            System.out.println("Error: cannot add");
    }

    static void fire()
    {
        System.out.print("Which cannon? ");
        int n = keyboard.nextInt();
        if (n < 0 || n >= numCannons)
        {
            System.out.println("Error: invalid cannon number");
            return;
        }
        if (cannons[n].isEmpty())
        {
            System.out.println("Cannon " + n + " is out of ammo.");
            return;
        }
        System.out.println("Firing cannon " + n + ":");
        System.out.print("Bearing? ");
        double bearing = keyboard.nextDouble();
        System.out.print("Declination? ");
        double declination = keyboard.nextDouble();
        Point impact = cannons[n].fire(bearing, declination);
        System.out.println("Impact at " + impact);
        for (int i = 0; i < numTargets; i++)
        {
            if (targets[i].contains(impact))
            {
                targets[i].markHit();
                System.out.println("Target " + i + " hit! Well done.");
            }
        }
    }

    static void status()
    {
        System.out.println();
        System.out.println("Cannon status:");
        for (int i = 0; i < numCannons; i++)
            System.out.println("  Cannon " + i + " at " + cannons[i]);
        System.out.println("Target status:");
        for (int i = 0; i < numTargets; i++)
            System.out.println("  Target " + i + " at " + targets[i]);
    }

    static void checkDone()
    {
        boolean allHit = numTargets > 0;
        for (int i = 0; i < numTargets; i++)
            allHit = allHit && targets[i].isHit();
        boolean allEmpty = numCannons > 0;
        for (int i = 0; i < numCannons; i++)
            allEmpty = allEmpty && cannons[i].isEmpty();
        if (allHit)
        {
            System.out.println("All targets hit. Well done!");
            System.exit(0);
        }
        if (allEmpty)
        {
            System.out.println("No ammunition left. You lose.");
            System.exit(0);
        }
    }
}
