/* project 6 - main program, written by both partners */
import java.util.Scanner;
public class Project6 {
public static void main(String[] args) {
	Scanner s = new Scanner(System.in);
	Cannon c[] = new Cannon[5]; Target t[] = new Target[5];
	int cc = 0, tc = 0;
	System.out.println("Project 6 - Target Practice, Part II");
	for (;;) {
	System.out.print("Command (add, fire, exit)? ");
	String a = s.next();
	if (a.equals("add")) {
		System.out.print("(cannon, target)? ");
		String b = s.next();
		if (b.equals("cannon") && cc == 5) System.out.println("Error: already have 5 cannons");
		else if (b.equals("target") && tc == 5) System.out.println("Error: already have 5 targets");
		else if (b.equals("cannon")) {
			c[cc] = new Cannon();
			System.out.println("Enter coordinate for new cannon:");
			c[cc].p = new Point(s);
			System.out.print("Number of shots? "); c[cc].n = s.nextInt();
			cc++;
		} else if (b.equals("target")) {
			t[tc] = new Target();
			System.out.println("Enter first point for target:"); t[tc].lo = new Point(s);
			System.out.println("Enter second point for target:"); t[tc].hi = new Point(s);
			tc++;
		} else System.out.println("Error: cannot add");
	} else if (a.equals("fire")) {
		System.out.print("Which cannon? ");
		int w = s.nextInt();
		if (w >= cc) System.out.println("Error: invalid cannon number");
		else if (c[w].n <= 0) System.out.println("Error: no shots");
		else {
			System.out.println("Firing cannon " + w);
			System.out.print("Bearing? "); double be = s.nextDouble();
			System.out.print("Declination? "); double de = s.nextDouble();
			Point p = c[w].fire(be, de);
			System.out.println("Impact at " + p);
			for (int i = 0; i < tc; i++) if (t[i].hit(p)) System.out.println("Target " + i + " hit! Well done.");
		}
	} else if (a.equals("exit")) System.exit(0);
	else System.out.println("Error: unknown command");
	int sum = 0, h = 0;
	System.out.println("Cannon status:");
	for (int i = 0; i < cc; i++) { sum += c[i].n; System.out.println(" Cannon " + i + " at " + c[i].p + ", " + c[i].n + " shots left."); }
	System.out.println("Target status:");
	for (int i = 0; i < tc; i++) { if (t[i].h) h++; System.out.println(" Target " + i + " at [" + t[i].lo + ":" + t[i].hi + "] " + (t[i].h ? "HIT" : "")); }
	if (tc != 0 && h == tc) { System.out.println("All targets hit. Well done!"); System.exit(0); }
	if (cc != 0 && sum == 0) { System.out.println("Out of shots. Game over"); System.exit(0); }
	}
}
}
