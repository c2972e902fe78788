import java.util.Scanner;

public class Main {
	public static int myRand(int low, int high) {
		double r = Math.random() * (high - low + 1);
		return (int) r + low;
	}

	public static double findDistance(int x1, int y1, int x2, int y2) {
		double answer = Math.sqrt((x2 - x1) * (x2 - x1) + (y2 - y1) * (y2 - y1));
		return answer;
	}

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner sc = new Scanner(System.in);
		double X = myRand(0, 9);
		double Y = myRand(0, 9);
		double life = myRand(5, 10);
		System.out.println("Welcome to the vampire hunt game!");
		System.out.print("Would you like to cheat? (1 for yes, 0 for no): ");
		if (sc.next().equals("1"))
			System.out.println("Victim at " + X + " " + Y);
		System.out.println("You start with " + life + " blood points.");
		while (life > 0) {
			System.out.println("Current blood points: " + life);
			System.out.print("Enter your target x and y-coordinates (both 0-9): ");
			int gx = sc.nextInt();
			int gy = sc.nextInt();
			double far = Math.round(findDistance(gx, gy, (int) X, (int) Y) * 100) / 100.0;
			System.out.println("You are " + far + " units from your victim.");
			if (far == 0.0) {
				System.out.println("You bit your victim! S/he is now a vampire.");
				System.out.println("You finished with " + life + " blood points.");
				System.exit(0);
			}
			int shot = myRand(0, 2);
			life -= shot;
			if (shot == 0)
				System.out.println("You were not hit by an arrow, phew.");
			else if (shot == 1)
				System.out.println("You were grazed by an arrow, oops.");
			else
				System.out.println("You were hit by an arrow, ouch.");
			System.out.println("You have " + life + " blood points.");
		}
		System.out.println("Sorry, you were shot too many times; game over");
	}
}
