import java.util.Scanner;
public class Lab4
{
	public static void main(String[] args)
	{
		Scanner scan = new Scanner(System.in);
		String[] hand = {"", "rock", "paper", "scissors"};
		String[] msg = {"Congrats, you win", "Sorry, you lose", "Its a tie"};
		int[][] table = {{2, 1, 0}, {0, 2, 1}, {1, 0, 2}};
		int[] count = new int[3];
		System.out.println("1 is rock, 2 is paper, 3 is scissors. 0 to stop.");
		int user = scan.nextInt();
		while (user != 0)
		{
			int comp = (int) (Math.random() * 3) + 1;
			int res = table[user - 1][comp - 1];
			count[res]++;
			System.out.println("Computer played " + hand[comp] + ". " + msg[res]);
			System.out.println("Next move?");
			user = scan.nextInt();
		}
		System.out.println("Wins\tLosses\tTies");
		System.out.println(count[0] + "\t" + count[1] + "\t" + count[2]);
	}
}
