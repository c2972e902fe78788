import java.util.Scanner;
public class TextGame {
	public static void main(String[] args) {
		Scanner in = new Scanner(System.in);
		int health = 20, enemyHealth = 24, numPots = 2, turns = 0;
		System.out.println("\t# A Troll has appeared! #\n");
		GAME:
		while (true) {
			System.out.println("\tYour HP: " + health);
			System.out.println("\tTroll's HP: " + enemyHealth);
			System.out.println("\n\tWhat would you like to do?\n\t1. Attack\n\t2. Drink health potion\n\t3. Run!");
			String input = in.nextLine();
			turns++;
			if (input.equals("1")) {
				int dealt = (int)(Math.random() * 6) + 4;
				enemyHealth -= dealt;
				System.out.println("\t> You strike the Troll for " + dealt + " damage.");
				if (enemyHealth < 1) { System.out.println("\t# You won, the Troll was defeated! #"); break GAME; }
			} else if (input.equals("2")) {
				if (numPots > 0) {
					health += 8; numPots--;
					if (health > 20) health = 20;
					System.out.println("\t> You drink a health potion. You now have " + health + " HP.");
				} else System.out.println("\t> You have no health potions left!");
			} else {
				if ((int)(Math.random() * 100) >= 50) { System.out.println("\t# You escaped from the Troll! #"); break GAME; }
				System.out.println("\t> You try to run but fail!");
			}
			int taken = (int)(Math.random() * 6) + 2;
			health -= taken;
			System.out.println("\t> You recieve " + taken + " damage from the Troll!");
			if (health < 1) { System.out.println("\t# You lost, you are too weak to go on. #"); break; }
		}
		System.out.println("You took " + turns + " turns.\nTHANKS FOR PLAYING!");
	}
}
