import java.util.Scanner;
public class Table {
	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		System.out.print("Rows: ");
		int n = sc.nextInt(), largest = 0;
		int[][] a = new int[n][3];
		int[] sums = new int[n];
		for (int i = 0; i < n; i++) {
			System.out.print("Values for row " + (i + 1) + ": ");
			for (int j = 0; j < 3; j++) {
				a[i][j] = sc.nextInt();
				sums[i] += a[i][j];
				if (a[i][j] > largest) largest = a[i][j];
			}
		}
		for (int j = 0; j < 3; j++) {
			for (int i = 0; i < n; i++) System.out.print(a[i][j] + "\t");
			System.out.println();
		}
		System.out.print("Row sums:");
		for (int s : sums) System.out.print(" " + s);
		System.out.println("\nLargest: " + largest);
	}
}
