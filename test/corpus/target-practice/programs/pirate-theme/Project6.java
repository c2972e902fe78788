//Author: model-written sample
//Project 6, pirate edition

import java.util.Random;
import java.util.Scanner;

public class Project6 {
	static Cannon[] cannons = new Cannon[5];
	static Target[] ships = new Target[5];
	static int howManyCannons = 0, howManyShips = 0;
	static Scanner parrot = new Scanner(System.in);

	public static void main(String[] args) {
		System.out.println("      |\\");
		System.out.println("      |_\\     PIRATE TARGET PRACTICE");
		System.out.println("  \\___|____/");
		System.out.println("~~~~~~~~~~~~~~~~");
		while (true) {
			System.out.print("\nYer orders, Captain (add, fire, exit)? ");
			String order = parrot.next();
			if (order.equalsIgnoreCase("add")) {
				add();
			} else if (order.equalsIgnoreCase("fire")) {
				fire();
			} else if (order.equalsIgnoreCase("exit")) {
				leave("Abandon ship!");
			} else {
				System.out.println("Arrr! Unknown command, matey.");
			}
			report();
		}
	}

	static void leave(String lastWords) {
		System.out.println(lastWords);
		System.exit(0);
	}

	static Point chart(String heading) {
		System.out.println(heading);
		System.out.print("  X: ");
		int x = parrot.nextInt();
		System.out.print("  Y: ");
		int y = parrot.nextInt();
		return new Point(x, y);
	}

	static void add() {
		System.out.print("What be ye addin' (cannon, target)? ");
		String thing = parrot.next();
		if (thing.equalsIgnoreCase("target")) {
			if (howManyShips == 5) {
				System.out.println("Arrr! Ye already have 5 targets.");
				return;
			}
			Target ship = new Target();
			ship.bow = chart("Where be the first corner?");
			ship.stern = chart("And the other corner?");
			ships[howManyShips] = ship;
			System.out.println("Target " + howManyShips + " spotted on the horizon!");
			howManyShips++;
		} else if (thing.equalsIgnoreCase("cannon")) {
			if (howManyCannons == 5) {
				System.out.println("Arrr! Ye already have 5 cannons.");
				return;
			}
			Cannon gun = new Cannon();
			gun.deck = chart("Where do ye want the cannon?");
			System.out.print("How many cannonballs? ");
			gun.balls = parrot.nextInt();
			cannons[howManyCannons] = gun;
			System.out.println("Cannon " + howManyCannons + " is ready fer battle!");
			howManyCannons++;
		} else {
			System.out.println("Arrr! Ye cannot add that.");
		}
	}

	static void fire() {
		String[] taunts = { "Ye missed, landlubber!", "Nothin' but water.", "A miss! Walk the plank!" };
		System.out.print("Which cannon, Captain? ");
		int pick = parrot.nextInt();
		if (pick >= howManyCannons || pick < 0) {
			System.out.println("Arrr! That be an invalid cannon number.");
			return;
		}
		if (cannons[pick].balls <= 0) {
			System.out.println("Click. That cannon be empty.");
			return;
		}
		System.out.print("Give me a bearing: ");
		double heading = parrot.nextDouble();
		System.out.print("And the declination: ");
		double tilt = parrot.nextDouble();
		Point ball = cannons[pick].boom(heading, tilt);
		System.out.println("KABOOM! The ball lands at " + ball);
		boolean gotOne = false;
		for (int s = 0; s < howManyShips; s++) {
			if (ships[s].splash(ball)) {
				gotOne = true;
				if (ships[s].sunk) {
					System.out.println("Target " + s + " was already hit, save yer powder.");
				} else {
					System.out.println("Direct hit on target " + s + "! Yo ho ho!");
					ships[s].sunk = true;
				}
			}
		}
		if (!gotOne) {
			System.out.println(taunts[new Random().nextInt(taunts.length)]);
		}
	}

	static void report() {
		int afloat = 0, armed = 0;
		System.out.println("~~~ Captain's log ~~~");
		for (int c = 0; c < howManyCannons; c++) {
			System.out.println("Cannon " + c + " sits at " + cannons[c].deck + " with " + cannons[c].balls + " cannonballs");
			if (cannons[c].balls > 0)
				armed++;
		}
		for (int s = 0; s < howManyShips; s++) {
			System.out.print("Target " + s + " lies between " + ships[s].bow + " and " + ships[s].stern);
			if (ships[s].sunk) {
				System.out.println(" - SUNK");
			} else {
				System.out.println(" - afloat");
				afloat++;
			}
		}
		if (howManyShips != 0 && afloat == 0)
			leave("Every target be sunk! The treasure is ours!");
		if (howManyCannons != 0 && armed == 0)
			leave("We be out o' cannonballs. Game over.");
	}
}
