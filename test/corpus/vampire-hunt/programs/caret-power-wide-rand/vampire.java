import java.util.Scanner;

public class vampire {

	// random number
	public static int myRand(int low, int high) {
		int num = (int) (Math.random() * (high + 1)) + low;
		return num;
	}

	// distance formula
	public static double findDistance(int x1, int y1, int x2, int y2) {
		double ans = Math.sqrt((x1 - x2)^2 + (y1 - y2)^2);
		return ans;
	}

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner reader = new Scanner(System.in);
		int personX = myRand(0, 9);
		int personY = myRand(0, 9);
		boolean gameOver = false;
		System.out.println("Welcome to the vampire hunt game!");
		System.out.println("Would you like to cheat? (1 for yes, 0 for no)");
		String cheat = reader.next();
		if (cheat.equals("1")) {
			System.out.println("The victim is at " + personX + " " + personY);
		}
		int blood = myRand(5, 10);
		System.out.println("You start with " + blood + " blood points");
		while (gameOver == false) {
			System.out.println("Enter your target x and y-coordinates (both 0-9)");
			int myX = reader.nextInt();
			int myY = reader.nextInt();
			if (myX == personX && myY == personY) {
				System.out.println("You bit your victim! She/he is now a vampire");
				gameOver = true;
			} else {
				System.out.printf("You are %.2f units from your victim\n", findDistance(myX, myY, personX, personY));
				int hit = myRand(0, 2);
				blood = blood - hit;
				if (hit == 1)
					System.out.println("You were grazed by an arrow, oops");
				if (hit == 2)
					System.out.println("You were hit by an arrow, ouch");
				if (blood <= 0) {
					System.out.println("Sorry, you were shot too many times, game over");
					gameOver = true;
				} else
					System.out.println("You have " + blood + " blood points");
			}
		}
	}
}
