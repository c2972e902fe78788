import java.util.Scanner;
import java.util.Random;

public class MineGame {
	public static void main(String[] args) {
		//System objects
		Scanner in = new Scanner(System.in);
		Random rand = new Random();

		//Player variables
		int health = 6;
		int oil = 8;
		int distance = 40;
		int turns = 0;
		int findOilChance = 50; //Percentage

		System.out.println("Welcome to the Mine!");

		GAME:
		while(true) {
			System.out.println("-------------------------------------");
			System.out.println("\tYour HP: " + health);
			System.out.println("\tLamp oil: " + oil);
			System.out.println("\tDistance to exit: " + distance);
			System.out.println("\n\tWhat would you like to do?");
			System.out.println("\tw. Walk\n\tr. Run\n\ts. Search\n\tq. Give up");

			String input = in.nextLine();
			if(input.equals("w")) {
				int d = rand.nextInt(4) + 3;
				distance -= d;
				System.out.println("\t> You walk for " + d + " meters.");
			}
			else if(input.equals("r")) {
				int d = rand.nextInt(5) + 6;
				distance -= d;
				System.out.println("\t> You run for " + d + " meters.");
				if(rand.nextInt(3) == 2) {
					int damageTaken = rand.nextInt(3) + 2;
					health -= damageTaken;
					System.out.println("\t> Rocks fall on you! You recieve " + damageTaken + " damage!");
				}
				else System.out.println("\t> The roof holds.");
			}
			else if(input.equals("s")) {
				if(rand.nextInt(100) < findOilChance) {
					oil += 3;
					System.out.println("\t> You found 3 oil!");
				}
				else System.out.println("\t> There is nothing here.");
			}
			else if(input.equals("q")) {
				System.out.println("\t> You have given up.");
				break;
			}
			else {
				System.out.println("\tInvalid command!");
				continue GAME;
			}
			turns++;
			oil--;
			if(health < 1) { System.out.println("You collapse, too weak to go on."); break; }
			if(distance < 1) { System.out.println("You escape from the mine!"); break; }
			if(oil < 1) { System.out.println("Your lamp has gone out."); break; }
		}
		System.out.println("# Turns used: " + turns + " #");
		System.out.println("# THANKS FOR PLAYING! #");
	}
}
