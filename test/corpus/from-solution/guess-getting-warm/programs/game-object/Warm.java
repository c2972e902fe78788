import java.util.Random;
import java.util.Scanner;

public class Warm {
	int secret = new Random().nextInt(30) + 1;
	int tries;

	boolean check(int g) {
		tries++;
		if (g == secret) return true;
		System.out.println(g < secret ? ">> LOW" : ">> HIGH");
		if (Math.abs(secret - g) < 4) System.out.println(">> HOT HOT HOT");
		System.out.println("--------------------");
		return false;
	}

	public static void main(String[] a) {
		Scanner s = new Scanner(System.in);
		Warm w = new Warm();
		System.out.println("RULES:\n * number is 1 to 30\n * you get 5 tries\n * i tell you if you are within 3\n");
		while (w.tries < 5) {
			System.out.print("guess = ");
			int g = s.nextInt();
			if (g <= 0 || g >= 31) System.out.println(">> NOT ALLOWED");
			else if (w.check(g)) {
				System.out.println(">> WINNER (tries: " + w.tries + ")");
				System.exit(0);
			}
		}
		System.out.println(">> LOSER (it was " + w.secret + ")");
	}
}
