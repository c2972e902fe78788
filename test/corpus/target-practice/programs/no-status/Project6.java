// Partner A and Partner B
// Homework 6

import java.util.Scanner;
public class Project6 {
	public static void main(String[] args) {
		Scanner k = new Scanner(System.in);
		Cannon[] c = new Cannon[5];
		Target[] t = new Target[5];
		int nc = 0, nt = 0, down = 0;
		System.out.println("Lets play target practice!");
		while (true) {
			System.out.println("What do you want to do? You can add, fire or exit");
			String s = k.next();
			if (s.equals("exit")) {
				System.out.println("Bye");
				System.exit(0);
			} else if (s.equals("add")) {
				System.out.println("Do you want a cannon or a target?");
				s = k.next();
				if (s.equals("cannon")) {
					if (nc > 4) { System.out.println("Error: you already have 5 cannons"); continue; }
					System.out.println("Type the x of the cannon");
					int x = k.nextInt();
					System.out.println("Type the y of the cannon");
					int y = k.nextInt();
					System.out.println("How many shots does it get?");
					c[nc] = new Cannon(new Point(x, y), k.nextInt());
					System.out.println("Ok, put cannon " + nc + " at " + c[nc].where + " with " + c[nc].ammo + " shots");
					nc++;
				} else if (s.equals("target")) {
					if (nt > 4) { System.out.println("Error: you already have 5 targets"); continue; }
					System.out.println("Type the x of the first corner");
					int x1 = k.nextInt();
					System.out.println("Type the y of the first corner");
					int y1 = k.nextInt();
					System.out.println("Type the x of the other corner");
					int x2 = k.nextInt();
					System.out.println("Type the y of the other corner");
					int y2 = k.nextInt();
					t[nt] = new Target(new Point(x1, y1), new Point(x2, y2));
					System.out.println("Ok, put target " + nt + " from " + t[nt].a + " to " + t[nt].b);
					nt++;
				} else System.out.println("Error: can't add that");
			} else if (s.equals("fire")) {
				System.out.println("Type the number of the cannon to shoot");
				int n = k.nextInt();
				if (n < 0 || n >= nc) { System.out.println("Error: thats not a valid cannon number"); continue; }
				if (c[n].ammo == 0) { System.out.println("That one is out of ammo"); continue; }
				System.out.println("Type the bearing");
				double b = k.nextDouble();
				System.out.println("Type the declination");
				Point p = c[n].shoot(b, k.nextDouble());
				System.out.println("The ball landed at " + p + " and cannon " + n + " has " + c[n].ammo + " shots left");
				for (int i = 0; i < nt; i++)
					if (!t[i].destroyed && t[i].inside(p)) {
						t[i].destroyed = true;
						down++;
						System.out.println("You hit target " + i + "!");
					}
			} else System.out.println("Error: I dont know that command");
			int total = 0;
			for (int i = 0; i < nc; i++) total += c[i].ammo;
			if (nt > 0 && down == nt) { System.out.println("You hit them all, you win!"); System.exit(0); }
			if (nc > 0 && total == 0) { System.out.println("No more ammo anywhere, you lose."); System.exit(0); }
		}
	}
}
