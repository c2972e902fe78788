import java.util.Scanner;

public class Floyd {
	public static void main(String[] args) {
		Scanner s = new Scanner(System.in);
		System.out.print("Number of rows: ");
		int rows = s.nextInt();
		int counter = 0;
		int total = 0;
		System.out.println();
		System.out.println("FLOYDS TRIANGLE");
		System.out.println("***************");
		for (int i = 0; i < rows; i++) {
			total = 0;
			for (int j = 0; j <= i; j++) {
				counter++;
				total += counter;
				System.out.print(counter + "\t");
			}
			System.out.println();
		}
		System.out.println();
		System.out.println("The last row adds up to " + total + ".");
	}
}
