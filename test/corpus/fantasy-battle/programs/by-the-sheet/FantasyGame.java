import java.util.*;
public class FantasyGame {
	static ArrayList<Creature> players = new ArrayList<>();
	static void table() {
		System.out.println("Current Players:\nNAME\t| SPECIES\t| STRENGTH\t| HIT POINTS");
		for (Creature c : players) System.out.println(c.getName() + "\t| " + c.getSpecies() + "\t| " + c.getStrength() + "\t| " + c.getHitPoints());
	}
	public static void main(String[] args) {
		Scanner in = new Scanner(System.in);
		System.out.println("Welcome to the Fantasy Game\n1. Add the game players\n2. Players play in turn until only one is left\nGood Luck!\nFirst, let's add some players:");
		while (true) {
			System.out.print("Enter player's name ('quit' when no more players): ");
			String n = in.next();
			if (n.equalsIgnoreCase("quit")) break;
			System.out.println(n + ", which species are you?\n b/B: Balrog\n c/C: Cyberdemon\n e/E: Elf\n h/H: Human");
			System.out.print("Select " + n + "'s species: ");
			char s = in.next().toLowerCase().charAt(0);
			Creature c = new Creature();
			c.init(n, s == 'b' ? "Balrog" : s == 'c' ? "Cyberdemon" : s == 'e' ? "Elf" : "Human", 40 + (int) (Math.random() * 80), 10 + (int) (Math.random() * 6));
			players.add(c);
			System.out.println("size " + players.size());
		}
		table();
		System.out.println("The Players are ready!\nLet the Battle begin!");
		int i = 0;
		while (players.size() > 1) {
			if (i >= players.size()) i = 0;
			Creature me = players.get(i);
			System.out.println(me.getName() + ", select one of the following options:\n a/A: Attack an opponent\n p/P: Pass (go to the next player)\n q/Q: Quit the game");
			System.out.print(me.getName() + ", make your selection: ");
			String o = in.next();
			if (o.equalsIgnoreCase("q")) { players.remove(i); continue; }
			if (o.equalsIgnoreCase("a")) {
				System.out.print("Which player are you attacking? ");
				String v = in.next();
				for (int j = 0; j < players.size(); j++) if (players.get(j).isNamed(v)) {
					players.get(j).Damage(me.getDamage());
					if (players.get(j).isDead()) {
						System.out.println("Sorry, " + v + ", but you are dead. Thanks for playing!");
						players.remove(j);
						if (j < i) i--;
					}
					break;
				}
				if (players.size() > 1) table();
			}
			i++;
		}
		if (players.size() == 1) System.out.println(players.get(0).getName() + ", you are the only remaining player: You Won!\nThanks for playing!");
	}
}
