import java.util.Scanner;
public class Project2 {

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner kb = new Scanner(System.in);
		System.out.print("Legs of the trip: ");
		int legs = kb.nextInt();
		while (legs < 1 || legs > 6) {
			System.out.println("Thats not allowed");
			System.out.print("Legs of the trip: ");
			legs = kb.nextInt();
		}
		System.out.print("Dollars per gallon: ");
		double price = kb.nextDouble();
		int[] miles = new int[legs];
		double[] gals = new double[legs];
		for (int i = 0; i < legs; i++) {
			System.out.print("Miles: ");
			miles[i] = kb.nextInt();
			System.out.print("Gallons: ");
			gals[i] = kb.nextDouble();
			while (gals[i] <= 0) {
				System.out.println("Thats not allowed");
				System.out.print("Gallons: ");
				gals[i] = kb.nextDouble();
			}
		}
		int milesSum = 0, costSum = 0, best = 0;
		double galSum = 0, max = 0;
		System.out.printf("%5s%8s%9s%7s%9s%8s\n", "Leg", "Miles", "Gallons", "MPG", "Cost", "Rating");
		for (int i = 0; i < legs; i++) {
			double mpg = miles[i] / gals[i];
			String rate = "poor";
			if (mpg >= 20) {
				rate = "fair";
			} else if (mpg >= 30) {
				rate = "good";
			}
			if (mpg > max) {
				max = mpg;
				best = i;
			}
			System.out.printf("%5d%8d%9.2f%7.1f%9.2f%8s\n", i + 1, miles[i], gals[i], mpg, gals[i] * price, rate);
			milesSum += miles[i];
			galSum += gals[i];
			costSum += gals[i] * price;
		}
		System.out.println("Miles total: " + milesSum);
		System.out.printf("Gallons total: %.2f\n", galSum);
		System.out.printf("Cost total: $%.2f\n", (double) costSum);
		System.out.printf("Trip mpg: %.1f\n", milesSum / galSum);
		System.out.println("Leg with best mpg: " + best);
	}

}
