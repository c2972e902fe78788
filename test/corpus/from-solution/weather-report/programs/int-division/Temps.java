import java.util.Scanner;

public class Temps {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] t = new int[7];
        int sum = 0;
        for (int i = 0; i < 7; i++) {
            System.out.print("Day " + (i + 1) + " temp: ");
            t[i] = in.nextInt();
            sum += t[i];
        }
        double avg = sum / 7;
        int hi = t[0], lo = t[0], above = 0;
        for (int x : t) {
            if (x > hi) hi = x;
            if (x < lo) lo = x;
            if (x > avg) above++;
        }
        System.out.printf("The average is %.1f%n", avg);
        System.out.println("The high is " + hi);
        System.out.println("The low is " + lo);
        System.out.println("There were " + above + " days above average");
    }
}
