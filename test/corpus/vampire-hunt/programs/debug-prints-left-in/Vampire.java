import java.util.Scanner;

class Vampire {
	public static void main(String args[]) {
		Scanner s1 = new Scanner(System.in);
		Scanner s2 = new Scanner(System.in);
		int[] victim = { myRand(0, 9), myRand(0, 9) };
		//System.out.println(victim[0] + " " + victim[1]);
		System.out.println("Welcome to the vampire hunt game!");
		System.out.print("Would you like to cheat? (1 for yes, 0 for no): ");
		int c = s1.nextInt();
		if (c != 0) System.out.printf("Victim at %d %d\n", victim[0], victim[1]);
		int life = myRand(5, 10);
		System.out.printf("You start with %d blood points.\n\n", life);

		int state = 0; // 0 playing 1 won 2 dead
		while (state == 0) {
			System.out.print("Enter your target x and y-coordinates (both 0-9): ");
			int x = s2.nextInt();
			int y = s2.nextInt();
			System.out.println("x=" + x + " y=" + y); // testing
			double far = findDistance(victim[0], victim[1], x, y);
			System.out.printf("You are %.2f units from your victim.\n", far);
			if (far < 0.001) {
				state = 1;
				continue;
			}
			life = life - shoot();
			if (life <= 0) state = 2;
			else System.out.printf("You have %d blood points.\n\n", life);
		}
		System.out.println(state == 1 ? "You bit your victim! S/he is now a vampire."
				: "Sorry, you were shot too many times; game over");
	}

	/*****************************
	 int shoot()
	 fires one arrow and returns the damage
	 *****************************/
	static int shoot() {
		int r = myRand(0, 2);
		System.out.println("arrow = " + r); // TODO take out
		if (r == 1) System.out.println("You were grazed by an arrow, oops.");
		if (r == 2) System.out.println("You were hit by an arrow, ouch.");
		return r;
	}

	/*****************************
	 int myRand(int low, int high)
	 returns random number between low and high
	 *****************************/
	static int myRand(int low, int high) {
		return (int) (Math.random() * (high - low + 1)) + low;
	}

	/*****************************
	 double findDistance(int x1, int y1, int x2, int y2)
	 returns distance between the 2 points
	 *****************************/
	static double findDistance(int x1, int y1, int x2, int y2) {
		return Math.sqrt((x2 - x1) * (x2 - x1) + (y2 - y1) * (y2 - y1));
	}
}
