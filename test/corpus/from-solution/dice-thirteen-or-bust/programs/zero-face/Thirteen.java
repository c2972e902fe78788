import java.util.Random;
import java.util.Scanner;

public class Thirteen {
	public static void main(String[] args) {
		Random dice = new Random();
		Scanner input = new Scanner(System.in);
		int roll1 = dice.nextInt(6);
		int roll2 = dice.nextInt(6);
		int player = roll1 + roll2;
		int computer = 0;
		System.out.println("You rolled a " + roll1 + " and a " + roll2 + ". Total: " + player);

		while (player < 13) {
			System.out.print("Roll again? (y/n) ");
			String choice = input.next();
			if (choice.equals("y")) {
				roll1 = dice.nextInt(6);
				player += roll1;
				System.out.println("You rolled a " + roll1 + ". Total: " + player);
			} else if (choice.equals("n")) {
				break;
			} else {
				System.out.println("Invalid input");
			}
		}
		if (player > 13) {
			System.out.println("You bust, computer wins!");
		} else {
			while (computer < 10) {
				roll2 = dice.nextInt(6);
				computer += roll2;
				System.out.println("Computer rolled a " + roll2);
			}
			System.out.println("Computer total: " + computer);
			if (computer > 13) System.out.println("Computer busts, you win!");
			else if (player > computer) System.out.println("You win!");
			else if (player < computer) System.out.println("Computer wins!");
			else System.out.println("Tie!");
		}
	}
}
