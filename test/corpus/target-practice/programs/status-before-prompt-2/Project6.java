/*****************************
 * Project 6 driver
 * @author (name), (name)
 *****************************/
import java.util.Scanner;

public class Project6
{
	private Scanner text = new Scanner(System.in);
	private Scanner nums = new Scanner(System.in);
	private Cannon[] guns = new Cannon[5];
	private Target[] marks = new Target[5];
	private int gunCount, markCount;

	public static void main(String[] args)
	{
		System.out.println("Project 6 - Target Practice Part 2");
		new Project6().play();
	}

	public void play()
	{
		while (!finished())
		{
			System.out.println("\nCannon status:");
			for (int i = 0; i < gunCount; i++)
				guns[i].print(i);
			System.out.println("Target status:");
			for (int i = 0; i < markCount; i++)
				marks[i].print(i);

			System.out.print("\nCommand (add, fire, exit)? ");
			String cmd = text.nextLine();
			if (cmd.equals("add"))
				add();
			else if (cmd.equals("fire"))
				fire();
			else if (cmd.equals("exit"))
				System.exit(0);
			else
				System.out.println("Error: unknown command");
		}
	}

	private int ask(String q)
	{
		System.out.print(q + "? ");
		return nums.nextInt();
	}

	private void add()
	{
		System.out.print("(cannon, target)? ");
		if (text.nextLine().equals("cannon"))
		{
			if (gunCount == guns.length)
				System.out.println("Error: already have 5 cannons");
			else
			{
				System.out.println("Enter coordinate for new cannon " + gunCount + ":");
				Point p = new Point(ask("X"), ask("Y"));
				guns[gunCount++] = new Cannon(p, ask("Number of shots"));
			}
		}
		else
		{
			if (markCount == marks.length)
				System.out.println("Error: already have 5 targets");
			else
			{
				System.out.println("Enter first point for target:");
				Point p = new Point(ask("X"), ask("Y"));
				System.out.println("Enter second point for target:");
				marks[markCount++] = new Target(p, new Point(ask("X"), ask("Y")));
			}
		}
	}

	private void fire()
	{
		int g = ask("Which cannon");
		while (g < 0 || g >= gunCount)
		{
			System.out.println("Error: invalid cannon number");
			if (gunCount == 0)
				return;
			g = ask("Which cannon");
		}
		System.out.println("Firing cannon " + g + ":");
		System.out.print("Bearing? ");
		double b = nums.nextDouble();
		System.out.print("Declination? ");
		double d = nums.nextDouble();
		Point p = guns[g].launch(b, d);
		System.out.println("Impact at " + p);
		for (int i = 0; i < markCount; i++)
		{
			if (marks[i].covers(p))
			{
				marks[i].dead = true;
				System.out.println("Target " + i + " hit! Well done.");
			}
			else
				System.out.println("Missed target " + i + ".");
		}
	}

	private boolean finished()
	{
		if (gunCount == 0 || markCount == 0)
			return false;
		int alive = 0, loaded = 0;
		for (int i = 0; i < markCount; i++)
			if (!marks[i].dead)
				alive++;
		for (int i = 0; i < gunCount; i++)
			if (guns[i].balls > 0)
				loaded++;
		if (alive == 0)
			System.out.println("All targets hit. Well done!");
		else if (loaded == 0)
			System.out.println("You are out of cannonballs.");
		return alive == 0 || loaded == 0;
	}
}
