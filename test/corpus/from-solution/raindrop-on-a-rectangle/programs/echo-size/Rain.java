import java.util.*;
public class Rain
{
  public static void main(String[] args)
  {
    Scanner kb = new Scanner(System.in);
    Random g = new Random();
    System.out.println("Width:");
    int w = kb.nextInt();
    System.out.println("Height:");
    int h = kb.nextInt();
    System.out.println("Your rectangle is " + w + " by " + h);
    double x = -w/2.0 + g.nextDouble()*w;
    double y = h/2.0 - g.nextDouble()*h;
    System.out.printf("X: %.2f%nY: %.2f%n", x, y);
    System.out.printf("Dist: %.2f%n", Math.hypot(x,y));
    kb.close();
  }
}
