// work in progress, still need to move stuff into the methods
import java.util.*;

public class Vampire {
	public static void main(String[] args) {
		Scanner key = new Scanner(System.in);
		Random rnd = new Random();
		int locX = rnd.nextInt(9);
		int locY = rnd.nextInt(9);
		int blood = 10; // make random later

		System.out.println("Welcome to the vampire hunt game!");
		System.out.print("Would you like to cheat? (1 for yes, 0 for no): ");
		int cheating = key.nextInt();
		if (cheating == 1) {
			System.out.println("Victim at " + locX + " " + locY);
		}
		System.out.println("You start with " + blood + " blood points.");

		while (blood > 0) {
			System.out.print("Enter your target x and y-coordinates (both 0-9): ");
			int tryX = key.nextInt();
			int tryY = key.nextInt();
			System.out.println("You are " + findDistance(locX, locY, tryX, tryY) + " units from your victim.");
			if (tryX == locX && tryY == locY) {
				System.out.println("you win");
				break;
			}
			int arrow = rnd.nextInt(3);
			if (arrow == 1) {
				System.out.println("grazed");
				blood--;
			}
			if (arrow == 2) {
				System.out.println("hit");
				blood -= 2;
			}
			System.out.println("You have " + blood + " blood points.");
		}
	}

	public static int myRand(int low, int high) {
		return 0;
	}

	public static double findDistance(int x1, int y1, int x2, int y2) {
		double distance = 0;
		// how do you do square root??
		return distance;
	}
}
