import java.util.*;
public class RandomArray {
	public static void main(String[] args) {
		Scanner input = new Scanner(System.in);
		Random r = new Random();
		System.out.println("Enter array length:");
		int[] nums = new int[input.nextInt()];
		int max = 0, min = 0;
		for (int i = 0; i < nums.length; i++) {
			nums[i] = r.nextInt(30) + 1;
			if (nums[i] > max) max = nums[i];
			if (nums[i] < min) min = nums[i];
		}
		System.out.println(Arrays.toString(nums));
		System.out.println("Enter a value (0 quits):");
		int v = input.nextInt();
		while (v != 0) {
			boolean found = false;
			for (int i = 0; i < nums.length && !found; i++) {
				if (nums[i] == v) {
					System.out.println(v + " is at index " + i);
					found = true;
				}
			}
			if (!found) System.out.println(v + " is not in the array");
			System.out.println("Enter a value (0 quits):");
			v = input.nextInt();
		}
		System.out.println("Max: " + max);
		System.out.println("Min: " + min);
	}
}
