import java.util.*;

public class GameProgram {
	public static void main(String[] args) {
		Scanner kb = new Scanner(System.in);
		Random r = new Random();
		ArrayList<Creature> p = new ArrayList<Creature>();
		System.out.println("Welcome to the Fantasy Game\n1. Add the game players\n2. Players play in turn until only one is left\nGood Luck!");
		System.out.println("First, let's add some players:");
		while (true) {
			System.out.print("Enter player's name ('quit' when no more players): ");
			String name = kb.nextLine();
			if (name.equalsIgnoreCase("quit")) break;
			System.out.println(name + ", which species are you?\nb/B: Balrog\nc/C: Cyberdemon\ne/E: Elf\nh/H: Human");
			System.out.print("Select " + name + "'s species: ");
			char s = kb.next().toLowerCase().charAt(0);
			kb.nextLine(); // clear the buffer
			Creature c = new Creature();
			c.init(name, s == 'b' ? "Balrog" : s == 'c' ? "Cyberdemon" : s == 'e' ? "Elf" : "Human", r.nextInt(70) + 40, r.nextInt(6) + 10);
			p.add(c);
		}
		print(p);
		System.out.println("The players are ready! Let the battle begin!");
		kb.nextLine(); // clear the buffer

		while (p.size() > 1) {
			for (int i = 0; i < p.size() && p.size() > 1; i++) {
				System.out.println(p.get(i).getName() + ", select one of the following options:");
				System.out.println("a/A: Attack an opponent\np/P: Pass (go to the next player)\nq/Q: Quit the game");
				System.out.print(p.get(i).getName() + ", make your selection: ");
				char ch = kb.next().toLowerCase().charAt(0);
				kb.nextLine();
				if (ch == 'a') {
					System.out.print("Which player are you attacking? ");
					String t = kb.nextLine();
					for (int j = 0; j < p.size(); j++) {
						if (p.get(j).isNamed(t)) {
							p.get(j).Damage(p.get(i).getDamage());
							if (p.get(j).isDead()) {
								System.out.println("Sorry, " + t + ", but you are dead. Thanks for playing!");
								p.remove(j);
							}
							break;
						}
					}
					print(p);
				} else if (ch == 'q') {
					System.exit(0);
				}
			}
		}
		System.out.println(p.get(0).getName() + ", you are the only remaining player: You Won! Thanks for playing!");
	}

	public static void print(ArrayList<Creature> p) {
		System.out.println("Current Players:\nNAME | SPECIES | STRENGTH | HIT POINTS");
		for (Creature c : p) System.out.println(c);
	}
}
