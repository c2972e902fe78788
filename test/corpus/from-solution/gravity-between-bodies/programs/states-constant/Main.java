import java.util.*;
class Main {
  static final double G = 6.673E-11;
  public static void main(String[] args) {
    Scanner sc = new Scanner(System.in);
    System.out.println("Gravity Calculator (G = " + G + ")");
    System.out.print("Two masses: ");
    String[] m = sc.nextLine().trim().split(" +");
    System.out.print("Distance: ");
    double d = Double.parseDouble(sc.nextLine());
    System.out.printf("Force=%.3eN\n", force(Double.parseDouble(m[0]), Double.parseDouble(m[1]), d));
  }
  static double force(double a, double b, double d) {
    return G * (a * b) / (d * d);
  }
}
