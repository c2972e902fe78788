import java.util.Random;
import java.util.Scanner;

public class Dice {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random rand = new Random();
        System.out.println("Dice Simulator");
        System.out.print("How many rolls? ");
        int rolls = in.nextInt();
        while (rolls < 10 || rolls > 5000) {
            System.out.println("Please enter a number between 10 and 5000.");
            System.out.print("How many rolls? ");
            rolls = in.nextInt();
        }
        int[] tally = new int[13];
        int doubles = 0;
        for (int i = 0; i < rolls; i++) {
            int a = rand.nextInt(6) + 1, b = rand.nextInt(6) + 1;
            tally[a + b]++;
            if (a == b) doubles++;
        }
        int most = 2;
        System.out.println("Sum\tCount\tPercent");
        for (int i = 2; i <= 12; i++) {
            System.out.printf("%d\t%d\t%.1f%%\n", i, tally[i], tally[i] * 100.0 / rolls);
            if (tally[i] > tally[most]) most = i;
        }
        System.out.println("Most common sum: " + most);
        System.out.println("Doubles rolled: " + doubles);
    }
}
