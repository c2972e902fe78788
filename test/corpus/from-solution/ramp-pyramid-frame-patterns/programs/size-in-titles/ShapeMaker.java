import java.util.*;

public class ShapeMaker {
	static void many(char c, int times) {
		for (int i = 0; i < times; i++) System.out.print(c);
	}
	public static void main(String[] args) {
		Scanner kb = new Scanner(System.in);
		int s = 0;
		boolean ok = false;
		while (ok == false) {
			System.out.println("Please type a size between 1 and 9");
			s = kb.nextInt();
			if (s < 1) System.out.println(s + " is too small.");
			else if (s > 9) System.out.println(s + " is too big.");
			else ok = true;
		}
		System.out.println("Here is a ramp of size " + s);
		for (int i = 1; i <= s; i++) {
			many(' ', s - i);
			many('*', i);
			System.out.println();
		}
		System.out.println("Here is a piramid of size " + s);
		for (char top = 'A'; top < 'A' + s; top++) {
			many(' ', s - 1 - (top - 'A'));
			for (char c = 'A'; c < top; c++) System.out.print(c);
			for (char c = top; c >= 'A'; c--) System.out.print(c);
			System.out.println();
		}
		System.out.println("Here is a frame of size " + s);
		for (int i = 1; i <= s; i++) {
			if (i == 1 || i == s) many('*', s);
			else { many('*', 1); many(' ', s - 2); many('*', 1); }
			System.out.println();
		}
	}
}
