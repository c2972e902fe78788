import java.util.Scanner;
import java.text.DecimalFormat;

public class FormLetter {
	public static void main(String[] args) {
		Scanner keyboard = new Scanner(System.in);
		DecimalFormat df = new DecimalFormat("0.00");
		System.out.println("Please enter the passengers name");
		String name = keyboard.nextLine();
		System.out.println("Please enter the color of the bag");
		String color = keyboard.nextLine();
		System.out.println("Please enter the city");
		String city = keyboard.nextLine();
		System.out.println("Please enter the days late");
		int days = keyboard.nextInt();
		while (days < 1) {
			System.out.println("Error, please enter the days late again");
			days = keyboard.nextInt();
		}
		System.out.println("Please enter the bag fee");
		double fee = keyboard.nextDouble();

		double money = days * 12.5;
		if (money > 100) money = 100;
		money = money + fee;
		String a = "a";
		if ("aeiou".indexOf(color.charAt(0)) != -1) a = "an";
		String s = "days";
		if (days == 1) s = "day";

		System.out.println("Dear " + name + ", We are sorry that we lost your bag. We have found " + a + " " + color
				+ " bag in " + city + ". It will reach you " + days + " " + s + " late. We owe you $" + df.format(money)
				+ ". We hope you get to see " + city + " too someday, " + name + ".");
	}
}
