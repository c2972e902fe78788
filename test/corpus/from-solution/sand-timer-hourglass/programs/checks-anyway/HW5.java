import java.util.Scanner;

public class HW5 {
	public static void main(String[] args) {
		Scanner scnr = new Scanner(System.in);
		System.out.print("What size hourglass would you like? ");
		int userNum = scnr.nextInt();
		while (userNum < 1 || userNum > 9) {
			System.out.print("1 to 9 only please: ");
			userNum = scnr.nextInt();
		}
		scnr.nextLine(); // eats the enter
		System.out.print("What should the sand look like? ");
		char sand = scnr.nextLine().charAt(0);
		System.out.println("\n");

		int count = userNum;
		int gap = 0;
		for (int row = 1; row <= userNum * 2 - 1; ++row) {
			for (int i = 0; i < gap; ++i) {
				System.out.print(" ");
			}
			for (int i = 0; i < count; ++i) {
				if (i > 0) {
					System.out.print(" ");
				}
				System.out.print(sand);
			}
			System.out.print("\n");
			if (row < userNum) {
				count--; gap++;
			} else {
				count++; gap--;
			}
		}
	}
}
