import java.util.Scanner;
public class Roots {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        String answer = "y";
        while (answer == "y") {
            System.out.print("a: ");
            double a = s.nextDouble();
            System.out.print("b: ");
            double b = s.nextDouble();
            System.out.print("c: ");
            double c = s.nextDouble();
            double d = b * b - 4 * a * c;
            double p = -b / (2 * a), q = Math.sqrt(Math.abs(d)) / Math.abs(2 * a);
            System.out.printf("Discriminant is %.2f\n", d);
            if (d > 0) System.out.printf("Two real roots %.2f and %.2f\n", p + q, p - q);
            else if (d == 0) System.out.printf("One repeated root %.2f\n", p);
            else System.out.printf("Two complex roots %.2f + %.2fi and %.2f - %.2fi\n", p, q, p, q);
            System.out.print("Try another equation? y/n ");
            answer = s.next();
        }
        System.out.println("Done.");
    }
}
