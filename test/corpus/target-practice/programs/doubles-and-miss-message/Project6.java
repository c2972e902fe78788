// Author: (name)
// Homework 6, main program

import java.util.*;

public class Project6 {

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		Cannon[] cannons = new Cannon[5];
		Target[] targets = new Target[5];
		int c = 0, t = 0;

		System.out.println("Project 6 - Target Practice, Part II");

		while (true) {
			boolean changed = false;
			System.out.println("Command (add, fire, exit)?");
			String cmd = sc.nextLine().trim().toLowerCase();

			switch (cmd) {
			case "add":
				System.out.println("(cannon, target)?");
				String kind = sc.nextLine().trim().toLowerCase();
				if (kind.equals("target") && t >= 5) {
					System.out.println("Error: already have 5 targets");
				} else if (kind.equals("cannon") && c >= 5) {
					System.out.println("Error: already have 5 cannons");
				} else if (kind.equals("target")) {
					System.out.println("Enter first point for target:");
					double x1 = ask(sc, "X?");
					double y1 = ask(sc, "Y?");
					System.out.println("Enter second point for target:");
					double x2 = ask(sc, "X?");
					double y2 = ask(sc, "Y?");
					targets[t++] = new Target(x1, y1, x2, y2);
					changed = true;
				} else if (kind.equals("cannon")) {
					System.out.println("Enter coordinates for new cannon " + c + ":");
					double x = ask(sc, "X?");
					double y = ask(sc, "Y?");
					int n = (int) ask(sc, "Number of shots?");
					cannons[c++] = new Cannon(x, y, n);
					changed = true;
				} else {
					System.out.println("Error: cannot add");
				}
				break;
			case "fire":
				int which = (int) ask(sc, "Which cannon?");
				if (which < 0 || which > 4 || cannons[which] == null) {
					System.out.println("Error: invalid cannon number");
					break;
				}
				if (cannons[which].ammo < 1) {
					System.out.println("That cannon is empty, pick another one");
					break;
				}
				System.out.println("Firing cannon " + which + ":");
				Point p = cannons[which].shoot(ask(sc, "Bearing?"), ask(sc, "Declination?"));
				System.out.println("Impact at " + p);
				boolean any = false;
				for (int i = 0; i < t; i++) {
					if (targets[i].checkHit(p)) {
						System.out.println("Target " + i + " hit! Well done.");
						any = true;
					}
				}
				if (!any)
					System.out.println("No targets were hit. Try again!");
				changed = true;
				break;
			case "exit":
				System.out.println("Goodbye!");
				System.exit(0);
			default:
				System.out.println("Error: unknown command");
			}

			if (changed) {
				int ammoLeft = 0, standing = 0;
				System.out.println("\nCannon Status:");
				for (int i = 0; i < c; i++) {
					System.out.println("\tCannon " + i + " at " + cannons[i]);
					ammoLeft += cannons[i].ammo;
				}
				System.out.println("Target Status:");
				for (int i = 0; i < t; i++) {
					System.out.println("\tTarget " + i + " at " + targets[i]);
					if (!targets[i].destroyed)
						standing++;
				}
				System.out.println();
				if (t > 0 && standing == 0) {
					System.out.println("All targets hit. Well done!");
					System.exit(0);
				} else if (c > 0 && ammoLeft == 0) {
					System.out.println("You ran out of shots. Game over!");
					System.exit(0);
				}
			}
		}
	}

	private static double ask(Scanner sc, String prompt) {
		System.out.println(prompt);
		return Double.parseDouble(sc.nextLine());
	}
}
