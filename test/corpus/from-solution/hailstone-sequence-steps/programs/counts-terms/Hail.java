import java.util.Scanner;
public class Hail {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Starting number: ");
        int n = in.nextInt();
        int steps = 1;
        if (n < 1) System.out.println("Error, must be positive");
        else {
            while (n != 1) {
                System.out.print(n + " ");
                if (n % 2 == 0) n /= 2; else n = 3 * n + 1;
                steps++;
            }
            System.out.println(n);
            System.out.println("Steps: " + steps);
        }
    }
}
