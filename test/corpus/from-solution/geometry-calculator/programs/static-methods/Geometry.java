import java.util.Scanner;

public class Geometry {
    static double circle(double r) { return Math.PI * Math.pow(r, 2); }
    static double rectangle(double l, double w) { return l * w; }
    static double triangle(double b, double h) { return b * h * 0.5; }

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        int choice;
        do {
            System.out.println("\n1. Calculate the Area of a Circle\n2. Calculate the Area of a Rectangle");
            System.out.println("3. Calculate the Area of a Triangle\n4. Quit");
            System.out.print("Enter your choice (1-4): ");
            choice = kb.nextInt();
            switch (choice) {
                case 1:
                    System.out.print("Enter the circle's radius: ");
                    double r = kb.nextDouble();
                    if (r < 0) System.out.println("The radius can not be less than zero.");
                    else System.out.printf("The circle's area is %.2f%n", circle(r));
                    break;
                case 2:
                    System.out.print("Enter the rectangle's length: ");
                    double l = kb.nextDouble();
                    System.out.print("Enter the rectangle's width: ");
                    double w = kb.nextDouble();
                    if (l < 0 || w < 0) System.out.println("The sides can not be less than zero.");
                    else System.out.printf("The rectangle's area is %.2f%n", rectangle(l, w));
                    break;
                case 3:
                    System.out.print("Enter the triangle's base: ");
                    double b = kb.nextDouble();
                    System.out.print("Enter the triangle's height: ");
                    double h = kb.nextDouble();
                    if (b < 0 || h < 0) System.out.println("Base and height can not be less than zero.");
                    else System.out.printf("The triangle's area is %.2f%n", triangle(b, h));
                    break;
                case 4:
                    System.out.println("Program ending.");
                    break;
                default:
                    System.out.println("The valid choices are 1 through 4.");
            }
        } while (choice != 4);
    }
}
