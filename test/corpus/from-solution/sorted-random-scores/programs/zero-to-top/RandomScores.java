import java.util.Arrays;
import java.util.Random;
import java.util.Scanner;

public class RandomScores
{
    public static void main(String[] args)
    {
        Scanner in = new Scanner(System.in);
        Random generator = new Random();
        int size;
        do
        {
            System.out.print("Number of scores (2 to 20): ");
            size = in.nextInt();
            if (size < 2 || size > 20) { System.out.println("Not in range."); }
        }
        while (size < 2 || size > 20);
        System.out.print("Top mark: ");
        int top = in.nextInt();

        int[] values = new int[size];
        double sum = 0;
        for (int i = 0; i < size; i++)
        {
            values[i] = generator.nextInt(top);
            sum = sum + values[i];
        }
        System.out.println("Unsorted " + Arrays.toString(values));
        Arrays.sort(values);
        System.out.println("Sorted   " + Arrays.toString(values));
        System.out.println("Minimum: " + values[0]);
        System.out.println("Maximum: " + values[size - 1]);
        System.out.printf("Mean: %.2f\n", sum / size);
        double median;
        if (size % 2 == 1) { median = values[size / 2]; }
        else { median = (values[size / 2] + values[size / 2 - 1]) / 2.0; }
        System.out.println("Median: " + median);
    }
}
