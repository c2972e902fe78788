import java.util.Scanner;

public class Quadratic {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Quadratic root finder");
        String again;
        do {
            System.out.print("Enter a: ");
            int a = in.nextInt();
            System.out.print("Enter b: ");
            int b = in.nextInt();
            System.out.print("Enter c: ");
            int c = in.nextInt();
            int d = b * b - 4 * a * c;
            System.out.println("Discriminant: " + d);
            if (d > 0) {
                System.out.printf("Two real roots: %.2f and %.2f%n", (-b + Math.sqrt(d)) / (2 * a), (-b - Math.sqrt(d)) / (2 * a));
            } else if (d == 0) {
                System.out.printf("One repeated root: %.2f%n", -b / (2.0 * a));
            } else {
                double p = -b / (2.0 * a);
                double q = Math.sqrt(-d) / (2 * Math.abs(a));
                System.out.printf("Two complex roots: %.2f + %.2fi and %.2f - %.2fi%n", p, q, p, q);
            }
            System.out.print("Solve another? (y/n): ");
            again = in.next();
        } while (again.equals("y"));
        System.out.println("Goodbye!");
    }
}
