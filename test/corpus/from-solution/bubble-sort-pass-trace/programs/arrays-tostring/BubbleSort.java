import java.util.*;

public class BubbleSort {
	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		System.out.println("Enter the number of elements:");
		int n = sc.nextInt();
		while (n < 2 || n > 8) {
			System.out.println("Invalid! Enter the number of elements again:");
			n = sc.nextInt();
		}
		int arr[] = new int[n];
		for (int i = 0; i < n; i++) {
			System.out.println("Element #" + (i + 1) + ":");
			arr[i] = sc.nextInt();
		}
		System.out.println("Before sorting " + Arrays.toString(arr));
		boolean swapped = true;
		int pass = 0, total = 0;
		while (swapped && pass < n - 1) {
			swapped = false;
			for (int j = 1; j < n - pass; j++) {
				if (arr[j - 1] > arr[j]) {
					int temp = arr[j - 1];
					arr[j - 1] = arr[j];
					arr[j] = temp;
					swapped = true;
					total++;
				}
			}
			pass++;
			System.out.println("Pass " + pass + " -> " + Arrays.toString(arr));
		}
		System.out.println("Number of swaps = " + total);
		System.out.println("After sorting " + Arrays.toString(arr));
	}
}
