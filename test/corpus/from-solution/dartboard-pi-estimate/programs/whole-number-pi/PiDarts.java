import java.util.Random;
import java.util.Scanner;

public class PiDarts {
   public static void main(String[] args) {
      Scanner input = new Scanner(System.in);
      Random r = new Random();
      int n;
      int hits = 0;
      System.out.print("Enter number of darts: ");
      n = input.nextInt();
      while (n < 1 || n > 200) {
         System.out.println("Must be from 1 to 200");
         System.out.print("Enter number of darts: ");
         n = input.nextInt();
      }
      for (int i = 1; i <= n; i++) {
         double x = r.nextDouble() * 2 - 1;
         double y = r.nextDouble() * 2 - 1;
         System.out.printf("Dart %d: (%.3f, %.3f) ", i, x, y);
         if ((x * x) + (y * y) <= 1) {
            hits++;
            System.out.println("hit");
         } else
            System.out.println("miss");
      }
      double pi = 4 * hits / n;
      System.out.println("Hits: " + hits);
      System.out.printf("Pi estimate: %.4f\n", pi);
      System.out.printf("Error: %.4f\n", Math.abs(pi - Math.PI));
   }
}
