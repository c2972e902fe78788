import java.util.Scanner;
public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int wrong = 0;
        System.out.print("Enter numerator: ");
        while (!sc.hasNextInt()) {
            sc.next(); wrong++;
            System.out.print("Not an integer, enter numerator again: ");
        }
        int n = sc.nextInt();
        int d = 0;
        System.out.print("Enter denominator: ");
        while (d == 0) {
            while (!sc.hasNextInt()) {
                sc.next(); wrong++;
                System.out.print("Not an integer, enter denominator again: ");
            }
            d = sc.nextInt();
            if (d == 0) { wrong++; System.out.print("Zero is not allowed, enter denominator again: "); }
        }
        System.out.println("The answer is " + String.format("%.2f", n * 1.0 / d));
        System.out.println("Invalid attempts: " + wrong);
    }
}
