import java.util.Scanner;
public class Lab7 {
public static void main(String[] args) {
	Scanner sc = new Scanner(System.in);
	System.out.println("Beat the computer! Highest total wins. You get one reroll each round.");
	System.out.println("How many rounds?");
	int r = sc.nextInt();
	int p = 0, c = 0;
	for (int i = 0; i < r; i++) {
		int x = (int)(Math.random()*6)+1;
		int y = (int)(Math.random()*6)+1;
		System.out.println("You have " + (x+y) + " (" + x + " and " + y + ")");
		System.out.println("Reroll? y or n");
		String s = sc.next();
		if (s.equals("y")) {
			x = (int)(Math.random()*6)+1;
			y = (int)(Math.random()*6)+1;
			System.out.println("Now you have " + (x+y) + " (" + x + " and " + y + ")");
		}
		int m = (int)(Math.random()*6)+1;
		int n = (int)(Math.random()*6)+1;
		System.out.println("Computer has " + (m+n) + " (" + m + " and " + n + ")");
		if (x+y > m+n) { System.out.println("You win " + (x+y) + " to " + (m+n)); p++; }
		if (x+y < m+n) { System.out.println("You loose " + (x+y) + " to " + (m+n)); c++; }
		if (x+y == m+n) System.out.println("Its a tie");
	}
	System.out.println("Your wins: " + p);
	System.out.println("Computer wins: " + c);
	System.out.println(p > c ? "You won the match" : p < c ? "Computer won the match" : "Match drawn");
}
}
