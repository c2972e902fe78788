import java.util.Scanner;
public class FreeThrow {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Welcome to the Free Throw Simulator!");
        System.out.println("Enter the shooting percent:");
        int p = in.nextInt();
        while (p > 100 || p < 0) {
            System.out.println("Invalid percent.");
            System.out.println("Enter the shooting percent:");
            p = in.nextInt();
        }
        System.out.println("Enter the number of games:");
        int games = in.nextInt();
        int high = Integer.MIN_VALUE, low = Integer.MAX_VALUE, sum = 0;
        for (int i = 1; i <= games; i++) {
            System.out.println("Game " + i + ":");
            int count = 0;
            for (int j = 0; j < 10; j++) {
                int r = (int) (Math.random() * 100);
                if (r < p) { System.out.print("O "); count++; }
                else System.out.print("X ");
            }
            System.out.println();
            System.out.println("Free throws made: " + count + " out of 10");
            sum += count;
            high = Math.max(high, count);
            low = Math.min(low, count);
        }
        System.out.println("Summary:");
        System.out.println("Best game free throws made: " + high);
        System.out.println("Worst game free throws made: " + low);
        System.out.println("Total free throws made: " + sum + " out of " + games * 10);
        System.out.printf("Average made: %.1f%n", (double) sum / games);
    }
}
