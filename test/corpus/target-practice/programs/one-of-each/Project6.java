/* hw 6 by both partners. only works with one cannon so far, couldnt get arrays working */
import java.util.Scanner;
public class Project6 {
	static int cx, cy, shots, x1, y1, x2, y2;
	public static void main(String[] args) {
		Scanner kb = new Scanner(System.in);
		System.out.println("Project 6");
		while (true) {
			System.out.print("Command (add, fire, exit)? ");
			String c = kb.next();
			if (c.equals("add")) {
				System.out.print("(cannon, target)? ");
				c = kb.next();
				if (c.equals("cannon")) {
					System.out.print("X? "); cx = kb.nextInt();
					System.out.print("Y? "); cy = kb.nextInt();
					System.out.print("Number of shots? "); shots = kb.nextInt();
					System.out.println("Cannon 0 at (" + cx + "," + cy + ",0), " + shots + " shots");
				} else if (c.equals("target")) {
					System.out.print("X? "); x1 = kb.nextInt();
					System.out.print("Y? "); y1 = kb.nextInt();
					System.out.print("X? "); x2 = kb.nextInt();
					System.out.print("Y? "); y2 = kb.nextInt();
					System.out.println("Target 0 at [(" + x1 + "," + y1 + ",0):(" + x2 + "," + y2 + ",0)]");
				} else System.out.println("Error: cannot add");
			} else if (c.equals("fire")) {
				System.out.print("Which cannon? "); kb.nextInt();
				System.out.print("Bearing? "); double b = kb.nextDouble();
				System.out.print("Declination? "); double d = kb.nextDouble();
				double r = 50 * 50 * Math.sin(2 * d) / 9.8;
				System.out.println("Impact at (" + (int) (cx + r * Math.sin(b)) + "," + (int) (cy + r * Math.cos(b)) + ",0)");
				// check hit
			} else if (c.equals("exit")) break;
			else System.out.println("Error: unknown command");
		}
	}
}
