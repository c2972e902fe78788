import java.util.Scanner;

public class Project6 {

	/**
	 * @param args
	 */
	public static void main(String[] args) {
		Scanner in = new Scanner(System.in);
		Cannon[] cannon = new Cannon[5];
		Target[] target = new Target[5];
		int i = 0;
		int j = 0;
		String command = "";

		System.out.println("Project 6 - Target Practice, Part II");
		while (!command.equals("exit")) {
			System.out.print("Command (add, fire, exit)? ");
			command = in.next();

			if (command.equals("add")) {
				System.out.print("(cannon, target)? ");
				String thing = in.next();
				if (thing.equals("target")) {
					System.out.println("Enter first point for target:");
					System.out.print("X? ");
					int x1 = in.nextInt();
					System.out.print("Y? ");
					int y1 = in.nextInt();
					System.out.println("Enter second point for target:");
					System.out.print("X? ");
					int x2 = in.nextInt();
					System.out.print("Y? ");
					int y2 = in.nextInt();
					target[i] = new Target(new Point(x1, y1, 0), new Point(x2, y2, 0));
					System.out.println("Target " + i + " at " + target[i]);
					i++;
				} else if (thing.equals("cannon")) {
					System.out.println("Enter coordinate for new cannon " + j + ":");
					System.out.print("X? ");
					int x = in.nextInt();
					System.out.print("Y? ");
					int y = in.nextInt();
					System.out.print("Number of shots? ");
					int shots = in.nextInt();
					cannon[j] = new Cannon(new Point(x, y, 0), shots);
					System.out.println("Cannon " + j + " at " + cannon[j]);
					j++;
				} else {
					System.out.println("Error: cannot add");
				}
			}
			if (command.equals("fire")) {
				System.out.print("Which cannon? ");
				int which = in.nextInt();
				if (which > 4 || which < 0) {
					System.out.println("Error: invalid cannon number");
				} else {
					System.out.println("Firing cannon " + which + ":");
					System.out.print("Bearing? ");
					double bearing = in.nextDouble();
					System.out.print("Declination? ");
					double declination = in.nextDouble();
					System.out.println("got here");
					Point impact = cannon[which].fire(bearing, declination);
					System.out.println("Impact at " + impact);
					// TODO check the targets
					// TODO end the game
				}
			}

			System.out.println();
			System.out.println("Cannon status:");
			for (int k = 0; k < j; k++) {
				System.out.println("  Cannon " + k + " at " + cannon[k]);
			}
			System.out.println("Target status:");
			for (int k = 0; k < i; k++) {
				System.out.println("  Target " + k + " at " + target[k]);
			}
			System.out.println();
		}
	}
}
