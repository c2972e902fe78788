import java.util.Arrays;
import java.util.Scanner;

public class Weather {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int[] t = new int[7];
        int max = Integer.MIN_VALUE, min = Integer.MAX_VALUE;
        double sum = 0;
        for (int i = 0; i < t.length; i++) {
            System.out.println("Please enter day " + (i + 1) + "'s temperature:");
            t[i] = input.nextInt();
            sum += t[i];
            max = Math.max(max, t[i]);
            min = Math.min(min, t[i]);
        }
        double avg = sum / 7;
        int n = 0;
        for (int x : t) if (x > avg) n++;
        System.out.println("You entered: " + Arrays.toString(t));
        System.out.printf("Average temperature = %.1f%n", avg);
        System.out.println("Highest temperature = " + max);
        System.out.println("Lowest temperature = " + min);
        System.out.println(n + " out of 7 days were above the average");
    }
}
