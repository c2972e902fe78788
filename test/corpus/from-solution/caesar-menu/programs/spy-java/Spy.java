import java.util.*;
public class Spy {
	static char step(char c, boolean fwd) {
		if (!Character.isLetter(c)) return c;
		if (fwd) return c=='z' ? 'a' : c=='Z' ? 'A' : (char)(c+1);
		return c=='a' ? 'z' : c=='A' ? 'Z' : (char)(c-1);
	}
	public static void main(String[] x) {
		Scanner k = new Scanner(System.in);
		System.out.println("*** TOP SECRET ***\nWelcome agent.");
		int m;
		do {
			System.out.print("Mission? 1=scramble 2=unscramble 3=abort : ");
			m = k.nextInt(); k.nextLine();
			switch (m) {
			case 1: case 2:
				System.out.print("Transmission: ");
				char[] t = k.nextLine().toCharArray();
				System.out.print("Secret number: ");
				int n = k.nextInt(); k.nextLine();
				for (int j = 0; j < n; j++)
					for (int i = 0; i < t.length; i++) t[i] = step(t[i], m == 1);
				System.out.println("Working.....done!");
				System.out.println("OUTPUT [" + new String(t) + "]");
				break;
			case 3: System.out.println("This program will now self destruct"); break;
			default: System.out.println("ACCESS DENIED - unknown mission");
			}
		} while (m != 3);
	}
}
