import java.util.Random;
import java.util.Scanner;
public class HiLo
{
	public static void main(String[] args)
	{
		Scanner keyboard = new Scanner(System.in);
		Random gen = new Random();
		int answer = gen.nextInt(1, 101), tries = 0;
		boolean done = false;
		while (!done)
		{
			System.out.print("Pick a number (1-100): ");
			int pick = keyboard.nextInt();
			tries += 1;
			if (pick < answer)
				System.out.println("HIGHER");
			else if (pick > answer)
				System.out.println("LOWER");
			else
			{
				if (tries == 1) System.out.println("WOW you won on the first try!");
				else System.out.println("Winner winner chicken dinner! " + tries + " tries.");
				answer = gen.nextInt(1, 101);
				tries = 0;
				System.out.print("Play agian? [y/n] ");
				done = keyboard.next().equalsIgnoreCase("n");
			}
		}
		System.out.println("later!");
	}
}
