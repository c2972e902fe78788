import java.util.*;

public class WarGame {
	static String[] names = {"Ace","2","3","4","5","6","7","8","9","10","Jack","Queen","King"};
	static String[] suits = {"Hearts","Clubs","Spades","Diamonds"};

	public static void main(String[] args) {
		Scanner in = new Scanner(System.in);
		Random gen = new Random();
		System.out.print("Enter the number of rounds: ");
		int n = in.nextInt();
		while (n < 1) {
			System.out.println("Error, needs to be 1 or more.");
			System.out.print("Enter the number of rounds: ");
			n = in.nextInt();
		}
		int pWins = 0, cWins = 0, ties = 0;
		for (int i = 0; i < n; i++) {
			int p = gen.nextInt(13), c = gen.nextInt(13);
			System.out.println("Player: " + names[p] + " of " + suits[gen.nextInt(4)]);
			System.out.println("Computer: " + names[c] + " of " + suits[gen.nextInt(4)]);
			if (p > c) { System.out.println("Player wins the round\n"); pWins++; }
			else if (c > p) { System.out.println("Computer wins the round\n"); cWins++; }
			else { System.out.println("Tie\n"); ties++; }
		}
		System.out.println("Player wins: " + pWins);
		System.out.println("Computer wins: " + cWins);
		System.out.println("Ties: " + ties);
		if (pWins > cWins) System.out.println("Player wins the game");
		else if (cWins > pWins) System.out.println("Computer wins the game");
		else System.out.println("The game is a draw");
	}
}
