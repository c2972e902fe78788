import java.util.Scanner;
public class Smallest {
	public static void main(String[] args) {
		Scanner s = new Scanner(System.in);
		System.out.println("Enter the list (example: 1 2 3 4 5 6 7 8)");
		int list[] = new int[8];
		for (int i=0; i<8; i++) list[i] = s.nextInt();
		System.out.println(indexOfSmallestElement(list));
	}
	public static int indexOfSmallestElement(int[] list) {
		int idx = 7;
		for (int i=6; i>=0; i--)
			if (list[i] <= list[idx])
				idx = i;
		return idx;
	}
}
