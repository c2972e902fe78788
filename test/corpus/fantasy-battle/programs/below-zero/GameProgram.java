import java.util.*;
public class GameProgram {
	public static void main(String[] args) {
		Scanner input = new Scanner(System.in);
		ArrayList<Creature> c = new ArrayList<Creature>();
		System.out.println("Welcome to the Fantasy Game\nFirst lets add some players");
		while (true) {
			System.out.println("Enter players name('quit' when no more players)");
			String n = input.nextLine();
			if (n.equalsIgnoreCase("quit")) break;
			System.out.println(n + " which species are you?\nb/B:Balrog\nc/C:Cyberdemon\ne/E:Elf\nh/H:Human");
			String s = input.nextLine().toLowerCase();
			Creature x = new Creature();
			if (s.equals("b")) x.init(n, "Balrog", 82, 15);
			if (s.equals("c")) x.init(n, "Cyberdemon", 61, 13);
			if (s.equals("e")) x.init(n, "Elf", 43, 11);
			if (s.equals("h")) x.init(n, "Human", 109, 11);
			c.add(x);
		}
		while (c.size() > 1) {
			for (int i = 0; i < c.size() && c.size() > 1; i++) {
				System.out.println("NAME|SPECIES|STRENGTH|HITPOINTS");
				for (Creature x : c) System.out.println(x.name + "|" + x.species + "|" + x.strength + "|" + x.hitPoints);
				System.out.println(c.get(i).name + " select one of the following\na/A:Attack\np/P:Pass\nq/Q:Quit");
				String s = input.nextLine().toLowerCase();
				if (s.equals("q")) System.exit(0);
				if (s.equals("a")) {
					System.out.println("Which player are you attacking");
					String n = input.nextLine();
					for (int j = 0; j < c.size(); j++) if (c.get(j).isNamed(n)) {
						c.get(j).Damage(c.get(i).getDamage());
						System.out.println(n + "'s strength is now " + c.get(j).strength);
						if (c.get(j).isDead()) { System.out.println("Sorry " + n + " but you are dead"); c.remove(j); }
					}
				}
			}
		}
		if (c.size() > 0) System.out.println(c.get(0).name + " You Won!");
	}
}
