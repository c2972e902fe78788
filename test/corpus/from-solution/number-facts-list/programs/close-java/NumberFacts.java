import java.util.Arrays;
import java.util.Scanner;

public class NumberFacts {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Number Facts");
        System.out.print("How many numbers? ");
        int n = in.nextInt();
        int[] nums = new int[n];
        int sum = 0;
        String evens = "";
        for (int i = 0; i < n; i++) {
            System.out.print("Enter number " + (i + 1) + ": ");
            nums[i] = in.nextInt();
            sum += nums[i];
            if (nums[i] % 2 == 0) evens += " " + nums[i];
        }
        if (evens.isEmpty()) evens = " none";
        Arrays.sort(nums);
        System.out.println("Smallest: " + nums[0]);
        System.out.println("Largest: " + nums[n - 1]);
        System.out.println("Sum: " + sum);
        System.out.printf("Mean: %.2f%n", (double) sum / n);
        System.out.println("Even numbers:" + evens);
        System.out.print("Sorted:");
        for (int x : nums) System.out.print(" " + x);
        System.out.println();
    }
}
