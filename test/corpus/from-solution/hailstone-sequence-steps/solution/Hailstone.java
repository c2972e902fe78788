import java.util.Scanner;

public class Hailstone {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Starting number: ");
        int n = in.nextInt();
        if (n < 1) {
            System.out.println("Error: the number must be positive.");
            return;
        }
        int steps = 0;
        System.out.print(n);
        while (n != 1) {
            n = n % 2 == 0 ? n / 2 : 3 * n + 1;
            steps++;
            System.out.print(" " + n);
        }
        System.out.println();
        System.out.println("Steps: " + steps);
    }
}
