import java.util.Scanner;

public class Factor {
    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        System.out.print("Type an integer: ");
        int n = console.nextInt();
        if (n <= 1) {
            System.out.println(n + " cannot be factored.");
            return;
        }
        System.out.print(n + " = ");
        int k = 0;
        for (int f = 2; f <= n; f++) {
            while (n % f == 0) {
                if (k > 0) System.out.print(" x ");
                System.out.print(f);
                k++;
                n = n / f;
            }
        }
        System.out.println();
        System.out.println(k + (k == 1 ? " prime factor" : " prime factors"));
    }
}
