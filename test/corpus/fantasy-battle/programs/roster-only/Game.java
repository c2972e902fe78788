import java.util.*;
public class Game {
	public static void main(String[] args) {
		Scanner in = new Scanner(System.in);
		ArrayList<Creature> list = new ArrayList<>();
		System.out.println("Welcome to the Fantasy game");
		while (true) {
			System.out.print("Enter player's name ('quit' when done): ");
			String name = in.nextLine();
			if (name.equalsIgnoreCase("quit")) break;
			System.out.print("b/B: Balrog\nc/C: Cyberdemon\ne/E: Elf\nh/H: Human\nSelect " + name + "'s species: ");
			String s = in.nextLine().toLowerCase();
			Creature c = new Creature();
			c.init(name, s.equals("b") ? "Balrog" : s.equals("c") ? "Cyberdemon" : s.equals("e") ? "Elf" : "Human", 100, 10);
			list.add(c);
		}
		System.out.println("NAME | SPECIES | STRENGTH | HIT POINTS");
		for (Creature c : list) System.out.println(c.name + " | " + c.species + " | " + c.strength + " | " + c.hitPoints);
		System.out.println("Let the battle begin");
		// phase 2 here
	}
}
