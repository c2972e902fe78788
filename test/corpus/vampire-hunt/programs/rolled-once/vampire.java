import java.util.Random;
import java.util.Scanner;

public class vampire {
	static Random gen = new Random();

	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);
		int vicX = myRand(0, 9);
		int vicY = myRand(0, 9);
		int bloodPoints = myRand(5, 10);
		int arrow = myRand(0, 2);
		int userX, userY;
		System.out.println("Welcome to the vampire hunt game!");
		System.out.println("Would you like to cheat? (1 for yes, 0 for no): ");
		int cheat = scan.nextInt();
		if (cheat == 1) {
			System.out.println("Victim is at: " + vicX + ", " + vicY);
			System.out.println("You start with " + bloodPoints + " bloodpoints.");
		} else {
			System.out.println("You start with " + bloodPoints + " bloodpoints.");
		}
		for (;;) {
			System.out.println("Enter your target x and y-coordinates (both 0-9): ");
			userX = scan.nextInt();
			userY = scan.nextInt();
			System.out.printf("You are %4.2f units from your victim. \n", findDistance(userX, userY, vicX, vicY));
			if (userX == vicX && userY == vicY) {
				System.out.println("You bit your victim! S/he is now a vampire.");
				break;
			}
			if (arrow == 0) {
				System.out.println("The arrow missed you, phew.");
			} else if (arrow == 1) {
				bloodPoints--;
				System.out.println("You were grazed by an arrow, oops.");
			} else {
				bloodPoints -= 2;
				System.out.println("You were hit by an arrow, ouch.");
			}
			if (bloodPoints < 1) {
				System.out.println("Sorry, you were shot too many times; Game Over!");
				break;
			}
			System.out.println("You have " + bloodPoints + " bloodpoints.");
		}
	}

	/* int myRand(int low, int high)
	 * returns a random integer from low to high */
	public static int myRand(int low, int high) {
		return gen.nextInt((high - low) + 1) + low;
	}

	/* double findDistance(int x1, int y1, int x2, int y2)
	 * returns the distance to the victim */
	public static double findDistance(int x1, int y1, int x2, int y2) {
		double xs = Math.pow(x1 - x2, 2);
		double ys = Math.pow(y1 - y2, 2);
		return Math.sqrt(xs) + Math.sqrt(ys);
	}
}
