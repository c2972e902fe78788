import java.util.ArrayList;
import java.util.Scanner;

public class Game {

	public static void main(String[] args) {
		Scanner in = new Scanner(System.in);
		ArrayList<Creature> players = new ArrayList<Creature>();
		System.out.println("Welcome to the Fantasy Game");
		System.out.println("First, let's add some players:");
		boolean more = true;
		while (more) {
			System.out.println("Enter player's name ('quit' when no more players):");
			String name = in.nextLine();
			if (name.equals("quit")) {
				more = false;
			} else {
				System.out.println(name + ", which species are you?");
				System.out.println("b/B: Balrog c/C: Cyberdemon e/E: Elf h/H: Human");
				String s = in.nextLine().toLowerCase();
				Creature c = new Creature();
				if (s.equals("b")) c.init(name, "Balrog", 20, 15);
				if (s.equals("c")) c.init(name, "Cyberdemon", 20, 13);
				if (s.equals("e")) c.init(name, "Elf", 20, 11);
				if (s.equals("h")) c.init(name, "Human", 20, 11);
				players.add(c);
				System.out.println("size = " + players.size());
			}
		}
		show(players);

		// need to make this repeat until 1 is left
		for (int i = 0; i < players.size(); i++) {
			System.out.println(players.get(i).getName() + ", select one of the following options:");
			System.out.println("a/A: Attack an opponent p/P: Pass q/Q: Quit the game");
			String choice = in.nextLine().toLowerCase();
			if (choice.equals("a")) {
				System.out.println("Which player are you attacking?");
				String who = in.nextLine();
				for (Creature c : players) {
					if (c.name.equals(who)) c.Damage(players.get(i).getDamage());
				}
				show(players);
			} else if (choice.equals("q")) {
				break;
			}
		}
		System.out.println("Thanks for playing!");
	}

	static void show(ArrayList<Creature> players) {
		for (Creature c : players) {
			System.out.println(c.name + " " + c.species + " " + c.strength + " " + c.hitPoints);
		}
	}
}
