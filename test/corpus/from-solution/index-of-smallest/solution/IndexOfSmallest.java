import java.util.Scanner;

public class IndexOfSmallest {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int[] values = new int[8];
        System.out.print("Enter eight integers: ");
        for (int i = 0; i < values.length; i++) {
            values[i] = input.nextInt();
        }
        int best = 0;
        for (int i = 1; i < values.length; i++) {
            if (values[i] < values[best]) best = i;
        }
        System.out.println(best);
    }
}
