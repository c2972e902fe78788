import java.util.*;

public class Largest {
	public static int findMax(int[] t) {
		int index = 0;
		for (int i = 0; i < t.length; i++) {
			if (t[i] >= t[index])
				index = i;
		}
		return index;
	}

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		Random rand = new Random();
		System.out.print("Rows: ");
		int rows = sc.nextInt();
		System.out.print("Columns: ");
		int cols = sc.nextInt();
		int[][] m = new int[rows][cols];
		int[] rowSum = new int[rows];
		int[] colSum = new int[cols];
		int total = 0;
		for (int i = 0; i < rows; i++) {
			for (int j = 0; j < cols; j++) {
				m[i][j] = rand.nextInt(2);
				System.out.print(m[i][j] + " ");
				rowSum[i] += m[i][j];
				colSum[j] += m[i][j];
				total += m[i][j];
			}
			System.out.println();
		}
		System.out.println("Total ones: " + total);
		System.out.println("Largest row: " + findMax(rowSum) + " with " + rowSum[findMax(rowSum)] + " ones");
		System.out.println("Largest column: " + findMax(colSum) + " with " + colSum[findMax(colSum)] + " ones");
	}
}
