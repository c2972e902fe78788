import java.util.*;
public class Exercise26 {
	public static void main(String[] args) {
		Scanner kb = new Scanner(System.in);
		System.out.println("Please enter a number");
		int num = kb.nextInt();
		if (num % 5 == 0 && num % 6 == 0) {
			System.out.println("Divisible by 5 and 6: true");
			System.out.println("Divisible by 5 or 6: true");
			System.out.println("Divisible by 5 or 6 but not both: false");
		}
		else if (num % 5 == 0) {
			System.out.println("Divisible by 5 and 6: false");
			System.out.println("Divisible by 5 or 6: true");
			System.out.println("Divisible by 5 or 6 but not both: true");
		}
		else if (num % 6 == 0) {
			System.out.println("Divisible by 5 and 6: false");
			System.out.println("Divisible by 5 or 6:  true");
			System.out.println("Divisible by 5 or 6 but not both: true");
		} else {
			System.out.println("Divisible by 5 and 6: false");
			System.out.println("Divisible by 5 or 6: false");
			System.out.println("Divisible by 5 or 6 but not both: false");
		}
	}
}
