import java.util.Scanner;

public class Euclid {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int a, b;
        do {
            System.out.print("Value of a: ");
            a = sc.nextInt();
            if (a < 1) System.out.println("Error, too low");
        } while (a < 1);
        do {
            System.out.print("Value of b: ");
            b = sc.nextInt();
            if (b < 1) System.out.println("Error, too low");
        } while (b < 1);
        if (b > a) { int temp = a; a = b; b = temp; }

        System.out.println("\n     a     b     q     r");
        System.out.println("------------------------");
        int count = 0;
        while (true) {
            System.out.printf("%6d%6d%6d%6d\n", a, b, a / b, a % b);
            count++;
            if (a % b == 0) break;
            int temp = a % b;
            a = b;
            b = temp;
        }
        System.out.println("\nNumber of divisons = " + count);
        System.out.println("Greatest common divisor = " + b);
        if (b == 1) System.out.println("Coprime");
    }
}
