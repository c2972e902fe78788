import java.util.*;

public class Stats {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.print("How many values will you enter? ");
        int count = sc.nextInt();
        int[] values = new int[count];
        List<Integer> even = new ArrayList<>();
        int sum = 0;
        for (int i = 0; i < count; i++) {
            System.out.print("Value: ");
            values[i] = sc.nextInt();
            sum = sum + values[i];
            if (values[i] % 2 == 0) even.add(values[i]);
        }
        double mean = sum / count;
        Arrays.sort(values);
        System.out.println("Min = " + values[0]);
        System.out.println("Max = " + values[count - 1]);
        System.out.println("Sum = " + sum);
        System.out.println("Mean = " + mean);
        System.out.println("Even = " + even);
        System.out.println("Sorted = " + Arrays.toString(values));
    }
}
