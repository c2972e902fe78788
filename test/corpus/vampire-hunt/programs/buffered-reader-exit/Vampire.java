package project4;

import java.io.*;
import java.text.DecimalFormat;
import java.util.*;

public class Vampire
{
	// int myRand(int low, int high)
	// picks a whole number between low and high, both included
	static int myRand(int low, int high)
	{
		Random r = new Random();
		return r.nextInt(high - low + 1) + low;
	}

	// double findDistance(int x1, int y1, int x2, int y2)
	// uses the distance formula on the two points
	static double findDistance(int x1, int y1, int x2, int y2)
	{
		int a = x1 - x2;
		int b = y1 - y2;
		return Math.sqrt(a*a + b*b);
	}

	public static void main(String[] args) throws IOException
	{
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		DecimalFormat df = new DecimalFormat("0.00");
		int bp = myRand(5,10);
		int vx = myRand(0,9), vy = myRand(0,9);

		System.out.println("Welcome to the vampire hunt game!");
		System.out.print("Would you like to cheat? (1 for yes, 0 for no): ");
		if (br.readLine().trim().equals("1"))
			System.out.println("Victim at " + vx + " " + vy);
		System.out.println("You start with " + bp + " blood points.");

		for (;;)
		{
			System.out.print("\nEnter your target x and y-coordinates (both 0-9): ");
			StringTokenizer st = new StringTokenizer(br.readLine());
			int gx = Integer.parseInt(st.nextToken());
			int gy = Integer.parseInt(st.nextToken());
			double d = findDistance(vx, vy, gx, gy);
			System.out.println("You are " + df.format(d) + " units from your victim.");
			if (d == 0)
			{
				System.out.println("You bit your victim! S/he is now a vampire.");
				System.exit(0);
			}
			switch (myRand(0,2))
			{
			case 1:
				System.out.println("You were grazed by an arrow, oops.");
				bp--;
				break;
			case 2:
				System.out.println("You were hit by an arrow, ouch.");
				bp -= 2;
				break;
			}
			if (bp <= 0)
			{
				System.out.println("Sorry, you were shot too many times; game over");
				System.exit(0);
			}
			System.out.println("You have " + bp + " blood points.");
		}
	}
}
