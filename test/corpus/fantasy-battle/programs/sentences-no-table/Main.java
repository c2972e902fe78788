import java.util.*;

public class Main {
	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		LinkedList<Creature> line = new LinkedList<>();
		System.out.println("*** FANTASY BATTLE ***");
		System.out.print("Player name (or quit to start the fight): ");
		String n = sc.next();
		while (!n.equalsIgnoreCase("quit")) {
			Creature c = null;
			do {
				System.out.print("Pick a species - (B)alrog, (C)yberdemon, (E)lf, (H)uman: ");
				char s = Character.toUpperCase(sc.next().charAt(0));
				if (s == 'B') c = new Creature(n, "Balrog", 80, 15);
				if (s == 'C') c = new Creature(n, "Cyberdemon", 60, 13);
				if (s == 'E') c = new Creature(n, "Elf", 45, 11);
				if (s == 'H') c = new Creature(n, "Human", 100, 11);
			} while (c == null);
			line.add(c);
			System.out.println(n + " the " + c.getSpecies() + " joins with " + c.getStrength() + " strength and " + c.getHitPoints() + " hit points.");
			System.out.print("Player name (or quit to start the fight): ");
			n = sc.next();
		}

		// whoever is at the front goes, then they go to the back
		while (line.size() > 1) {
			Creature me = line.removeFirst();
			System.out.println();
			System.out.println("It's " + me.getName() + "'s turn!");
			char move;
			do {
				System.out.print("(A)ttack, (P)ass or (Q)uit? ");
				move = Character.toUpperCase(sc.next().charAt(0));
			} while (move != 'A' && move != 'P' && move != 'Q');

			if (move == 'Q') {
				System.out.println(me.getName() + " ran away.");
				continue;
			}
			if (move == 'A') {
				Creature enemy = null;
				while (enemy == null) {
					System.out.print("Who do you want to attack? ");
					String who = sc.next();
					for (Creature c : line) {
						if (c.getName().equals(who)) enemy = c;
					}
				}
				int d = me.getDamage();
				enemy.takeDamage(d);
				System.out.println(me.getName() + " hits " + enemy.getName() + " for " + d + " damage. " + enemy.getName() + " has " + enemy.getStrength() + " strength left.");
				if (enemy.isDead()) {
					System.out.println(enemy.getName() + " has been slain!");
					line.remove(enemy);
				}
			}
			line.addLast(me);
		}
		if (!line.isEmpty())
			System.out.println("The winner is " + line.getFirst().getName() + "!!");
		sc.close();
	}
}
