import java.util.Scanner;

public class RomanLab {
	public static void main(String[] args) {
		Scanner input = new Scanner(System.in);
		System.out.print("Enter a number: ");
		int number = Integer.parseInt(input.nextLine().trim());
		while (number != 0) {
			if (number < 1 || number >= 4000) {
				System.out.println("Invalid input.");
			} else {
				int th = number / 1000, h = number / 100 % 10, t = number / 10 % 10, o = number % 10;
				System.out.println("digits " + th + " " + h + " " + t + " " + o);
				String r = "";
				for (int i = 0; i < th; i++) r += "M";

				if (h == 9) r += "CM";
				else if (h == 4) r += "CD";
				else { if (h >= 5) r += "D"; for (int i = 0; i < h % 5; i++) r += "C"; }

				if (t == 9) r += "XC";
				else if (t == 4) r += "XL";
				else { if (t >= 5) r += "L"; for (int i = 0; i < t % 5; i++) r += "X"; }

				if (o == 9) r += "IX";
				else if (o == 4) r += "IV";
				else { if (o >= 5) r += "V"; for (int i = 0; i < o % 5; i++) r += "I"; }
				System.out.println("Your number in roman is " + r);
			}
			System.out.print("Enter another number: ");
			number = Integer.parseInt(input.nextLine().trim());
		}
		input.close();
	}
}
