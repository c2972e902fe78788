/* Author: (name)
   Assignment 6 main */
import java.util.Scanner;

public class Project6
{
    static Scanner keys = new Scanner(System.in);
    static Cannon[] C = new Cannon[5];
    static Target[] T = new Target[5];
    static int cannonNum = 0, targetNum = 0;

    public static void main(String[] args)
    {
        System.out.println("Project 6 - Target Practice, Part II");
        menu();
    }

    public static void menu()
    {
        System.out.print("Command (add, fire, exit)? ");
        String word = keys.next();
        if (word.equals("add")) add();
        else if (word.equals("fire")) fire();
        else if (word.equals("exit")) System.exit(0);
        else error("unknown command");
        menu();
    }

    public static void error(String message)
    {
        System.out.println("Error: " + message);
        System.exit(0);
    }

    public static int get(String prompt)
    {
        System.out.print(prompt);
        return keys.nextInt();
    }

    public static void add()
    {
        System.out.print("(cannon, target)? ");
        String word = keys.next();
        if (word.equals("cannon"))
        {
            if (cannonNum >= 5) error("already have 5 cannons");
            System.out.println("Enter coordinate for new cannon " + cannonNum + ":");
            C[cannonNum] = new Cannon(get("X? "), get("Y? "), get("How many shots? "));
            System.out.println("Cannon " + cannonNum + " at " + C[cannonNum].info());
            cannonNum++;
        }
        else if (word.equals("target"))
        {
            if (targetNum >= 5) error("already have 5 targets");
            System.out.println("Enter first point for target:");
            int a = get("X? "), b = get("Y? ");
            System.out.println("Enter second point for target:");
            T[targetNum] = new Target(a, b, get("X? "), get("Y? "));
            System.out.println("Target " + targetNum + " at " + T[targetNum].info());
            targetNum++;
        }
        else error("cannot add");
        status();
    }

    public static void fire()
    {
        // cant fire if theres nothing left
        if (cannonNum > 0 && !Cannon.hasShots())
        {
            System.out.println("Out of shots, game over.");
            System.exit(0);
        }
        int n = get("Which cannon? ");
        if (n < 0 || n > cannonNum - 1) error("invalid cannon number");
        System.out.println("Firing cannon " + n + ":");
        System.out.print("Bearing? ");
        double B = keys.nextDouble();
        System.out.print("Declination? ");
        double D = keys.nextDouble();
        Point P = C[n].Fire(B, D);
        System.out.println("Impact at " + P);
        int count = 0;
        for (int i = 0; i < targetNum; i++)
        {
            if (T[i].hitTest(P))
            {
                T[i].hit = true;
                System.out.println("Target " + i + " hit! Well done.");
            }
            if (T[i].hit) count++;
        }
        status();
        if (count > 0 && count == targetNum)
        {
            System.out.println("All targets hit. Well done!");
            System.exit(0);
        }
    }

    public static void status()
    {
        System.out.println("\nCannon status:");
        if (cannonNum == 0) System.out.println("  none");
        for (int i = 0; i < cannonNum; i++)
            System.out.println("  Cannon " + i + " at " + C[i].info());
        System.out.println("Target status:");
        if (targetNum == 0) System.out.println("  none");
        for (int i = 0; i < targetNum; i++)
            System.out.println("  Target " + i + " at " + T[i].info() + (T[i].hit ? " HIT" : " NOT HIT"));
        System.out.println();
    }
}
