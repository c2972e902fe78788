import java.util.Scanner;
public class Force {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.print("Enter the masses: ");
        double m1 = input.nextDouble(), m2 = input.nextDouble();
        System.out.print("Enter the distance: ");
        double d = input.nextDouble();
        System.out.printf("The force is %.4e N%n", force(m1, m2, d));
    }
    public static double force(double m1, double m2, double d) {
        return 6.673e-11 * m1 * m2 / d * d;
    }
}
