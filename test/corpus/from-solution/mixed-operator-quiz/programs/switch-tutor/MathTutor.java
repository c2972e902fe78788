import java.util.Random;
import java.util.Scanner;
public class MathTutor
{
   public static void main(String[] args)
   {
      Scanner kb = new Scanner(System.in);
      Random gen = new Random();
      int correct = 0;
      System.out.println("Welcome to Math Tutor!");
      System.out.print("How many questions would you like? ");
      int num = kb.nextInt();
      for (int i = 1; i <= num; i++)
      {
         int x = gen.nextInt(9) + 1, y = gen.nextInt(9) + 1;
         int result = 0; char sign = ' ';
         switch (gen.nextInt(3))
         {
            case 0: sign = '+'; result = x + y; break;
            case 1: sign = '-';
               if (x < y) { int t = x; x = y; y = t; }
               result = x - y; break;
            case 2: sign = '*'; result = x * y; break;
         }
         System.out.print("Q" + i + ": What is " + x + " " + sign + " " + y + "? ");
         if (kb.nextInt() == result)
         {
            System.out.println("You are correct!");
            correct++;
         }
         else
            System.out.println("Your answer is wrong.\n" + x + " " + sign + " " + y + " should be " + result);
      }
      System.out.println("\n----- REPORT -----");
      System.out.println("Correct:   " + correct);
      System.out.println("Incorrect: " + (num - correct));
      System.out.printf("Grade:     %.1f%%%n", 100.0 * correct / num);
   }
}
