import java.util.Random;
import java.util.Scanner;

class Die {
	private Random rand = new Random();
	int value;
	void roll() { value = rand.nextInt(6) + 1; }
}

public class DiceGame {
	static Scanner keyboard = new Scanner(System.in);

	static int getInt(String msg, int low, int high) {
		System.out.print(msg);
		int x = keyboard.nextInt();
		while (x < low || x > high) {
			System.out.println("Input must be from " + low + " to " + high + ".");
			System.out.print(msg);
			x = keyboard.nextInt();
		}
		return x;
	}

	public static void main(String[] args) {
		Die a = new Die(), b = new Die(), c = new Die();
		double balance = 100.0;
		int w = 0, l = 0;
		System.out.printf("Balance: $%.2f\n", balance);
		int bet = getInt("Bet amount: ", 0, (int) balance);
		while (bet != 0) {
			int num = getInt("Number to bet on: ", 1, 6);
			a.roll(); b.roll(); c.roll();
			System.out.println("You picked " + num + ", the dice are " + a.value + ", " + b.value + " and " + c.value);
			int hits = 0;
			if (a.value == num) hits++;
			if (b.value == num) hits++;
			if (c.value == num) hits++;
			switch (hits) {
			case 0: balance -= bet; l++;
				System.out.printf("No matches. Lost $%.2f\n", (double) bet); break;
			case 1: balance += bet; w++;
				System.out.printf("One match. Won $%.2f\n", (double) bet); break;
			case 2: balance += 2 * bet; w++;
				System.out.printf("Two matches. Won $%.2f\n", 2.0 * bet); break;
			case 3: balance += 5 * bet; w++;
				System.out.printf("Three matches. Won $%.2f\n", 5.0 * bet); break;
			}
			System.out.printf("Balance: $%.2f\n\n", balance);
			if (balance <= 0) {
				System.out.println("Bankrupt.");
				bet = 0;
			} else
				bet = getInt("Bet amount: ", 0, (int) balance);
		}
		System.out.println("GAME OVER");
		System.out.println("Total rounds: " + (w + l));
		System.out.println("Wins: " + w + "  Losses: " + l);
		System.out.printf("Ending balance: $%.2f\n", balance);
	}
}
