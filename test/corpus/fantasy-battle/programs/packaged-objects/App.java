package lab7;

import java.util.Scanner;

public class App {

	private Scanner sc = new Scanner(System.in);
	private Match match = new Match();

	public static void main(String[] args) {
		App app = new App();
		app.register();
		app.play();
	}

	private String prompt(String text) {
		System.out.println(text);
		System.out.print("> ");
		return sc.nextLine().strip();
	}

	private void register() {
		System.out.println("Phase 1: Registration");
		String name;
		while (!(name = prompt("Please enter a player name, or \"quit\" to finish.")).equalsIgnoreCase("quit")) {
			if (name.isEmpty() || match.lookup(name) != null) {
				System.out.println("That name is not available.");
				continue;
			}
			Creature player = null;
			while (player == null) {
				// each species has its own starting values to keep things balanced
				String code = prompt("Please choose a species for " + name + ": B = Balrog, C = Cyberdemon, E = Elf, H = Human");
				if (code.equalsIgnoreCase("B"))
					player = new Creature(name, Creature.BALROG, 70, 10);
				else if (code.equalsIgnoreCase("C"))
					player = new Creature(name, Creature.CYBERDEMON, 80, 14);
				else if (code.equalsIgnoreCase("E"))
					player = new Creature(name, Creature.ELF, 75, 18);
				else if (code.equalsIgnoreCase("H"))
					player = new Creature(name, Creature.HUMAN, 95, 16);
			}
			match.join(player);
			System.out.println("Player added.");
		}
	}

	private void play() {
		if (match.size() == 0)
			return;
		System.out.println("Phase 2: Combat");
		match.printStatus();
		while (match.size() > 1) {
			Creature player = match.current();
			System.out.println("Current player: " + player.getName());
			String action = prompt("Please choose an action: A = Attack, P = Pass, Q = Quit").toUpperCase();
			switch (action) {
			case "A":
				attack(player);
				match.advance();
				break;
			case "P":
				match.advance();
				break;
			case "Q":
				match.drop(player);
				System.out.println(player.getName() + " has forfeited.");
				break;
			default:
				System.out.println("Unrecognized action.");
				continue;
			}
			match.printStatus();
		}
		System.out.println("The winner is " + match.current().getName() + ".");
	}

	private void attack(Creature player) {
		Creature target = match.lookup(prompt("Please enter the name of your target."));
		while (target == null || target == player)
			target = match.lookup(prompt("Invalid target. Please enter the name of your target."));
		target.Damage(player.getDamage());
		if (target.isDead()) {
			System.out.println(target.getName() + " was defeated by " + player.getName() + ".");
			match.drop(target);
		}
	}
}
