import java.util.*;
public class Powers
{
   public static void main(String[] args)
   {
      Scanner console = new Scanner(System.in);
      int rows, cols;
      do {
         System.out.println("What is the last base?");
         rows = console.nextInt();
         if (rows <= 0 || rows > 12) System.out.println("That wont work.");
      } while (rows <= 0 || rows > 12);
      do {
         System.out.println("What is the last exponent?");
         cols = console.nextInt();
         if (cols <= 1 || cols > 5) System.out.println("That wont work.");
      } while (cols <= 1 || cols > 5);

      double[] tot = new double[10];
      System.out.print("   x |");
      for (int c = 2; c <= cols; c++) System.out.print("      x^" + c);
      System.out.println("\n");
      for (int r = 1; r <= rows; r++)
      {
         System.out.printf("%4d |", r);
         tot[1] += r;
         for (int c = 2; c <= cols; c++)
         {
            System.out.printf("%9.0f", Math.pow(r, c));
            tot[c] += Math.pow(r, c);
         }
         System.out.println();
      }
      System.out.printf("%n%4.0f |", tot[1]);
      for (int c = 2; c <= cols; c++) System.out.printf("%9.0f", tot[c]);
      System.out.println("  (total)");
   }
}
