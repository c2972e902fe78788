import java.util.Scanner;

/*
 * Model-written sample
 * Vampire hunt game. Asks again if a number is out of range.
 */
public class VampireGame {

	static Scanner kb = new Scanner(System.in);

	public static void main(String[] args) {

		int victimX = myRand(0, 9);
		int victimY = myRand(0, 9);

		System.out.println("Welcome to Vampire Hunt!");
		int cheat = getNumber("Do you want to cheat? (1 = yes, 0 = no): ", 0, 1);
		if (cheat == 1) {
			System.out.println("Victim's x-coordinate: " + victimX);
			System.out.println("Victim's y-coordinate: " + victimY);
		}

		int bloodpoints = myRand(5, 10);
		System.out.println("Starting bloodpoints: " + bloodpoints);

		boolean playing = true;
		while (playing == true) {
			int guessX = getNumber("Enter an x-coordinate (0-9): ", 0, 9);
			int guessY = getNumber("Enter a y-coordinate (0-9): ", 0, 9);

			double distance = findDistance(guessX, guessY, victimX, victimY);
			System.out.println("The distance from (" + guessX + ", " + guessY + ") to the victim is "
					+ String.format("%.2f", distance));

			if (guessX == victimX && guessY == victimY) {
				System.out.println("Congratulations, you found the victim and bit them!");
				playing = false;
			}
			else {
				int arrow = myRand(0, 2);
				if (arrow == 0) {
					System.out.println("An arrow misses you; no damage is done.");
				}
				else if (arrow == 1) {
					System.out.println("An arrow grazes you; you lose one bloodpoint.");
					bloodpoints -= 1;
				}
				else if (arrow == 2) {
					System.out.println("An arrow hits you; you lose two bloodpoints.");
					bloodpoints -= 2;
				}

				if (bloodpoints <= 0) {
					System.out.println("You have no bloodpoints left. You lose!");
					playing = false;
				}
				else {
					System.out.println("Current bloodpoints: " + bloodpoints);
					System.out.println();
				}
			}
		}
	}

	/*****
	 * int getNumber(String prompt, int min, int max)
	 * keeps asking until the user types a number from min to max
	 *****/
	public static int getNumber(String prompt, int min, int max) {
		System.out.print(prompt);
		int n = kb.nextInt();
		while (n < min || n > max) {
			System.out.println("Invalid input, it must be from " + min + " to " + max + ".");
			System.out.print(prompt);
			n = kb.nextInt();
		}
		return n;
	}

	/*****
	 * int myRand(int low, int high)
	 * makes a random number from low to high
	 *****/
	public static int myRand(int low, int high) {
		int choices = (high - low) + 1;
		int pick = (int) (Math.random() * choices);
		return pick + low;
	}

	/*****
	 * double findDistance(int x1, int y1, int x2, int y2)
	 * uses the Pythagorean theorem to get the distance
	 *****/
	public static double findDistance(int x1, int y1, int x2, int y2) {
		double a = Math.abs(x1 - x2);
		double b = Math.abs(y1 - y2);
		double c = Math.sqrt(a * a + b * b);
		return c;
	}
}
