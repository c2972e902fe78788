import java.util.Scanner;

public class Triangle {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Enter side 1: ");
        double x = in.nextDouble();
        System.out.print("Enter side 2: ");
        double y = in.nextDouble();
        System.out.print("Enter side 3: ");
        double z = in.nextDouble();
        String kind;
        if (x + y <= z || x + z <= y || y + z <= x) kind = "no";
        else if (x == y && y == z) kind = "an equilateral";
        else if (x != y && y != z && x != z) kind = "a scalene";
        else kind = "an isosceles";
        System.out.println("Sides " + x + ", " + y + " and " + z + " form " + kind + " triangle.");
    }
}
