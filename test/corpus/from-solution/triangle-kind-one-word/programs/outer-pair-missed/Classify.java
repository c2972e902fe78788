import java.util.Scanner;
public class Classify {
  public static void main(String[] args) {
    Scanner sc = new Scanner(System.in);
    System.out.print("Side lengths? ");
    int x = sc.nextInt(); int y = sc.nextInt(); int z = sc.nextInt();
    if (x+y <= z || x+z <= y || y+z <= x)
      System.out.println("The triangle is impossible");
    else if (x == y && y == z)
      System.out.println("The triangle is equilateral");
    else if (x == y || y == z)
      System.out.println("The triangle is isosceles");
    else
      System.out.println("The triangle is scalene");
  }
}
