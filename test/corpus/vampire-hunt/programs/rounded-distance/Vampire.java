import java.util.Scanner;
public class Vampire
{
	public static void main(String args[])
	{
		Scanner input = new Scanner(System.in);
		int y = myRand(0,9);
		int x = myRand(0,9);
		System.out.println("Welcome to the vampire hunt game!");
		System.out.println("Would you like to cheat? (1 for yes, 0 for no):");
		int cheat = input.nextInt();
		if (cheat == 1)
			System.out.println("Victim at " + x + ", " + y);
		int bp = myRand(5,10);
		System.out.println("You start with " + bp + " blood points");
		boolean bit = false;
		do
		{
			System.out.println("Enter your target x and y-coordinates (both 0-9):");
			int a = input.nextInt();
			int b = input.nextInt();
			int arrow = myRand(0,2);
			System.out.println("You are " + findDistance(x,y,a,b) + " units from you victim.");
			if (a == x && b == y)
				bit = true;
			else
			{
				bp = bp - arrow;
				if (arrow == 0) System.out.println("The arrow missed you.");
				if (arrow == 1) System.out.println("You were grazed by an arrow, opps.");
				if (arrow == 2) System.out.println("You were hit by an arrow, ouch.");
				if (bp > 0) System.out.println("You have " + bp + " blood points\n");
			}
		} while (!bit && bp > 0);
		System.out.println(bit ? "You bit your victim! She/he is now a vampire." : "Sorry, you were shot to many times; game over");
	}
	/********************************************

	int myRand(int low, int high)

	returns a random integer from low to high

	********************************************/

	public static int myRand(int low, int high)
	{
		return (int)Math.floor(Math.random() * (high + 1 - low)) + low;
	}
	/********************************************

	double findDistance(int x1, int y1, int x2, int y2)

	returns the distance rounded to two places

	********************************************/

	public static double findDistance(int x1, int y1, int x2, int y2)
	{
		double d = Math.sqrt(Math.pow(x1-x2,2) + Math.pow(y1-y2,2));
		return Math.round(d * 100) / 100.0;
	}
}
