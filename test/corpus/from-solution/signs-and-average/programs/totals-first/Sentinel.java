import java.util.ArrayList;
import java.util.Scanner;

public class Sentinel {
    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        ArrayList<Integer> list = new ArrayList<>();
        while (true) {
            System.out.println("Give a number:");
            int v = Integer.valueOf(scanner.nextLine());
            if (v == 0) break;
            list.add(v);
        }
        int sum = 0, negs = 0;
        for (int v : list) {
            sum += v;
            if (v < 0) negs++;
        }
        if (list.isEmpty()) System.out.println("Cant calculate, no numbers");
        else {
            System.out.println("Sum: " + sum);
            System.out.printf("Avarage: %.2f\n", 1.0 * sum / list.size());
            System.out.println("Postive: " + (list.size() - negs));
            System.out.println("Negitive: " + negs);
        }
    }
}
