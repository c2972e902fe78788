/**
 * COSC 1010, Homework 6: Target Practice, Part II
 * Author: model-written sample
 */
import java.util.Scanner;

public class Project6
{
    private static final int MAX = 5;
    private static Scanner keyboard = new Scanner(System.in);
    private static Cannon[] cannons = new Cannon[MAX];
    private static Target[] targets = new Target[MAX];
    private static int numCannons = 0;
    private static int numTargets = 0;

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
            printStatus();
            checkForEnd();
            System.out.println();
        }
    }

    private static Point readPoint()
    {
        System.out.print("X? ");
        int x = keyboard.nextInt();
        System.out.print("Y? ");
        int y = keyboard.nextInt();
        return new Point(x, y, 0);
    }

    private static void add()
    {
        System.out.print("(cannon, target)? ");
        String kind = keyboard.next();
        if (kind.equals("cannon"))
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
        else if (kind.equals("target"))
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

    private static void fire()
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
            System.out.println("Cannon " + n + " is out of shots.");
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
            if (!targets[i].isHit() && targets[i].contains(impact))
            {
                targets[i].setHit();
                System.out.println("Target " + i + " hit! Well done.");
            }
        }
    }

    private static void printStatus()
    {
        System.out.println();
        System.out.println("Cannon status:");
        for (int i = 0; i < numCannons; i++)
            System.out.println("  Cannon " + i + " at " + cannons[i]);
        System.out.println("Target status:");
        for (int i = 0; i < numTargets; i++)
            System.out.println("  Target " + i + " at " + targets[i]);
    }

    private static void checkForEnd()
    {
        int hit = 0;
        for (int i = 0; i < numTargets; i++)
            if (targets[i].isHit())
                hit++;
        if (numTargets > 0 && hit == numTargets)
        {
            System.out.println("All targets hit. Well done!");
            System.exit(0);
        }
        int empty = 0;
        for (int i = 0; i < numCannons; i++)
            if (cannons[i].isEmpty())
                empty++;
        if (numCannons > 0 && empty == numCannons)
        {
            System.out.println("All cannons are empty.");
            System.exit(0);
        }
    }
}
