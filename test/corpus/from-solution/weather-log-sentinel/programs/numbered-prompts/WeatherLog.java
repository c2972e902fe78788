import java.util.Scanner;

public class WeatherLog {
    public static void main(String[] args) {
        final int STOP = -999;
        Scanner scan = new Scanner(System.in);
        int max = Integer.MIN_VALUE;
        int min = Integer.MAX_VALUE;
        int sum = 0, n = 0;
        boolean done = false;

        System.out.println("Type " + STOP + " when you are done.");
        while (!done) {
            System.out.print("Reading #" + (n + 1) + ": ");
            int value = scan.nextInt();
            if (value == STOP) {
                done = true;
            } else {
                n++;
                sum += value;
                max = Math.max(max, value);
                min = Math.min(min, value);
            }
        }
        if (n == 0) System.out.println("No readings, nothing to report.");
        else {
            System.out.println("\n--- RESULTS ---");
            System.out.println("Number of readings:\t" + n);
            System.out.println("Largest:\t" + max);
            System.out.println("Smallest:\t" + min);
            System.out.printf("Average:\t%.2f%n", (double) sum / n);
        }
    }
}
