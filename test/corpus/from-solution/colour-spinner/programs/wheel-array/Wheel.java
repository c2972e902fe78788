import java.util.Scanner;
public class Wheel {
	public static void main(String[] args) {
		String[] wheel = {"red","blue","red","blue","red","green","red","blue"};
		Scanner kb = new Scanner(System.in);
		System.out.println("How many spins do you want?");
		int num = kb.nextInt();
		while (!(num >= 1 && num <= 40)) {
			System.out.println("Please only enter 1 through 40.");
			num = kb.nextInt();
		}
		String[] got = new String[num];
		for (int i = 0; i < num; i++) {
			got[i] = wheel[(int) (Math.random() * wheel.length)];
			System.out.println("The spinner stops on " + got[i] + "!");
		}
		int best = 0; String bestColor = "";
		for (int i = 0; i < num; i++) {
			int j = i;
			while (j < num && got[j].equals(got[i])) j++;
			if (j - i > best) { best = j - i; bestColor = got[i]; }
		}
		System.out.println("Longest streak: " + best + " (" + bestColor + ")");
		report("red", got); report("blue", got); report("green", got);
	}
	static void report(String c, String[] got) {
		int k = 0;
		for (String g : got) if (g.equals(c)) k++;
		System.out.println("Number of " + c + ": " + k + " out of " + got.length + " = " + String.format("%.1f", 100.0 * k / got.length) + "%");
	}
}
