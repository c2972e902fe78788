import java.util.Scanner;

public class Primes {
	public static void main(String[] args) {
		Scanner kb = new Scanner(System.in);
		System.out.print("Enter a limit: ");
		int limit = kb.nextInt();
		if(limit < 2) {
			System.out.println("No primes in this range");
			return;
		}
		String list = "";
		int count = 0;
		int sum = 0;
		for(int n = 2; n < limit; n++) {
			int d = 2;
			while(n % d != 0) d++;
			if(d == n) {
				list += n + " ";
				count++;
				sum += n;
			}
		}
		System.out.println("List of primes: " + list);
		System.out.println("Count - " + count);
		System.out.println("Sum - " + sum);
	}
}
