import java.text.DecimalFormat;
import java.util.Scanner;

public class Gravity {
	public static double getForce(double mass1, double mass2, double dist) {
		double g = 6.673 * Math.pow(10, -11);
		return (g * mass1 * mass2) / Math.pow(dist, 2);
	}
	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);
		DecimalFormat df = new DecimalFormat("0.0000E0");
		System.out.println("Enter mass 1 and mass 2:");
		double mass1 = scan.nextDouble();
		double mass2 = scan.nextDouble();
		System.out.println("How far apart are they?");
		double dist = scan.nextDouble();
		System.out.println("The force is " + df.format(getForce(mass1, mass2, dist)) + " Newtons.");
	}
}
