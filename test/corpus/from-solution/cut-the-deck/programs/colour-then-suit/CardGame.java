import java.util.Random;
public class CardGame {
	public static void main(String[] args) {
		Random rnd = new Random();
		String[] ranks = {"Ace","2","3","4","5","6","7","8","9","10","Jack","Queen","King"};
		String suit;
		if (rnd.nextBoolean()) {
			System.out.println("You got a RED card!");
			suit = rnd.nextBoolean() ? "Hearts" : "Diamonds";
		}
		else {
			System.out.println("You got a BLACK card!");
			suit = rnd.nextBoolean() ? "Spades" : "Clubs";
		}
		System.out.println("Its the " + ranks[rnd.nextInt(ranks.length)] + " of " + suit);
	}
}
