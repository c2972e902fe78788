import java.util.*;
public class Game {
	public static void main(String[] args) {
		Scanner kb = new Scanner(System.in);
		LinkedList<Creature> line = new LinkedList<Creature>();
		System.out.println("Welcome to the arena!");
		System.out.println("Type a name for the next fighter, or quit if thats everyone");
		String n = kb.next();
		while (!n.equalsIgnoreCase("quit")) {
			System.out.println("What is " + n + "? (B)alrog, (C)yberdemon, (E)lf or (H)uman");
			char s = Character.toUpperCase(kb.next().charAt(0));
			Creature c = new Creature();
			c.init(n, s == 'B' ? "Balrog" : s == 'C' ? "Cyberdemon" : s == 'E' ? "Elf" : "Human", 50 + (int) (Math.random() * 40), 12 + (int) (Math.random() * 9));
			line.add(c);
			System.out.println(n + " the " + c.getSpecies() + " joins with " + c.getStrength() + " strength and " + c.getHitPoints() + " hit points.");
			System.out.println("Type a name for the next fighter, or quit if thats everyone");
			n = kb.next();
		}
		while (line.size() > 1) {
			Creature me = line.removeFirst();
			System.out.println("It's " + me.getName() + "'s turn. (A)ttack, (P)ass or (Q)uit?");
			char ch = Character.toUpperCase(kb.next().charAt(0));
			if (ch == 'Q') {
				System.out.println(me.getName() + " runs away.");
				continue;
			}
			if (ch == 'A') {
				Creature foe = null;
				while (foe == null) {
					System.out.println("Who do you want to hit?");
					String who = kb.next();
					for (Creature c : line) if (c.isNamed(who)) foe = c;
				}
				int dmg = me.getDamage();
				foe.damage(dmg);
				System.out.println(me.getName() + " hits " + foe.getName() + " for " + dmg + " damage, leaving " + foe.getName() + " with " + foe.getStrength() + " strength.");
				if (foe.isDead()) {
					System.out.println(foe.getName() + " has been slain!");
					line.remove(foe);
				}
			} else {
				System.out.println(me.getName() + " does nothing.");
			}
			line.addLast(me);
		}
		if (line.size() == 1) System.out.println("The winner is " + line.getFirst().getName() + "!!!");
	}
}
