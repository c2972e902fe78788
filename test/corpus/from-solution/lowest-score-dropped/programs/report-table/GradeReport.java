import java.text.DecimalFormat;
import java.util.Scanner;

public class GradeReport
{
   public static void main(String[] args)
   {
      Scanner keyboard = new Scanner(System.in);
      double[] tests = new double[5];
      int low = 0;
      double total = 0;
      for (int i = 0; i < tests.length; i++)
      {
         do
         {
            System.out.println("Test #" + (i + 1) + " (0-100):");
            tests[i] = keyboard.nextDouble();
            if (tests[i] < 0 || tests[i] > 100)
               System.out.println(tests[i] + " is out of range.");
         } while (tests[i] < 0 || tests[i] > 100);
         if (tests[i] < tests[low]) low = i;
      }
      System.out.println("\n------ GRADE REPORT ------");
      for (int i = 0; i < tests.length; i++)
      {
         System.out.println("Test " + (i + 1) + "\t\t" + tests[i]);
         if (i != low) total += tests[i];
      }
      double avg = total / 4;
      char letter = avg >= 90 ? 'A' : avg >= 80 ? 'B' : avg >= 70 ? 'C' : avg >= 60 ? 'D' : 'F';
      System.out.println("--------------------------");
      System.out.println("Dropped\t\t" + tests[low]);
      System.out.println("Average\t\t" + new DecimalFormat("0.00").format(avg));
      System.out.println("Grade\t\t" + letter);
   }
}
