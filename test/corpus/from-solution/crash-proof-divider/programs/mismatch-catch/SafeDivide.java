import java.util.*;
import java.text.DecimalFormat;

public class SafeDivide
{
   public static void main(String[] args)
   {
      Scanner keyboard = new Scanner(System.in);
      String[] names = {"numerator","denominator"};
      int[] v = new int[2];
      int i = 0, tries = 0;
      while (i < 2)
      {
         System.out.println("Please input the " + names[i] + ".");
         tries++;
         try {
            v[i] = keyboard.nextInt();
            if (i == 1 && v[i] == 0) throw new ArithmeticException("Denominator must not be zero");
            i++;
         }
         catch (InputMismatchException e) { System.out.println("\"" + keyboard.nextLine() + "\" is not a integer!"); }
         catch (ArithmeticException e) { System.out.println(e.getMessage()); }
      }
      System.out.println(v[0] + " divided by " + v[1] + " is " + new DecimalFormat("0.00").format((double)v[0]/v[1]));
      System.out.println((tries-2) + " entries were rejected.");
   }
}
