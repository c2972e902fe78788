import java.util.Scanner;

public class RandomPoint {
	public static void main(String[] args) {
		Scanner input = new Scanner(System.in);
		System.out.print("Enter width: ");
		double width = input.nextDouble();
		System.out.print("Enter hieght: ");
		double height = input.nextDouble();

		double x = Math.random() * width - width / 2;
		double y = Math.random() * height - height / 2;

		System.out.println("Random coordinate in rectangle: (" + x + ", " + y + ")");
		System.out.println("Distance to (0, 0) is " + Math.sqrt(Math.pow(x, 2) + Math.pow(y, 2)));
	}
}
