import java.util.Scanner;

public class Hailstone {
	static int next(int n) {
		if (n % 2 == 0) return n / 2;
		else return 3 * n + 1;
	}
	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		String ans;
		do {
			System.out.println("Please enter a number to start from");
			int start = sc.nextInt();
			while (start < 1) {
				System.out.println("Invalid. Please enter a number to start from");
				start = sc.nextInt();
			}
			int cur = start, steps = 0, max = start;
			while (cur != 1) {
				System.out.print(cur + " -> ");
				cur = next(cur);
				max = Math.max(max, cur);
				steps++;
			}
			System.out.println(cur);
			System.out.println(start + " reaches 1 after " + steps + " steps.");
			System.out.println("The biggest number was " + max + ".");
			System.out.println("Would you like to do another? (y/n)");
			ans = sc.next();
		} while (ans.equalsIgnoreCase("y"));
	}
}
