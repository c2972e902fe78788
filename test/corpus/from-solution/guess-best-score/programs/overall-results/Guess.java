import java.util.*;
public class Guess {
	public static final int MAX = 30;
	public static void main(String[] args) {
		Scanner console = new Scanner(System.in);
		System.out.println("This program allows you to play a guessing game.");
		System.out.println("I will think of a number between 1 and " + MAX);
		System.out.println("and will allow you to guess until you get it.");
		int total = 0; int games = 0; int best = 100000;
		String a = "y";
		while (a.startsWith("y")) {
			int n = game(console);
			total += n;
			games++;
			if (n < best) { best = n; }
			System.out.println("Your best game so far is " + best);
			System.out.print("Do you want to play again? ");
			a = console.next().toLowerCase();
		}
		System.out.println();
		System.out.println("Overall results:");
		System.out.println("    total games   = " + games);
		System.out.println("    total guesses = " + total);
		System.out.println("    best game     = " + best);
	}
	public static int game(Scanner console) {
		int num = (int)(Math.random() * MAX) + 1;
		System.out.println("\nI'm thinking of a number...");
		int guess = -1, c = 0;
		while (guess != num) {
			System.out.print("Your guess? ");
			guess = console.nextInt();
			c++;
			if (guess < num) System.out.println("Too low, go higher");
			else if (guess > num) System.out.println("Too high, go lower");
		}
		System.out.println("You got it right in " + c + " guesses");
		return c;
	}
}
