import java.security.SecureRandom;
import java.util.Scanner;

public class MathPractice
{
   static Scanner kb = new Scanner(System.in);
   static SecureRandom rng = new SecureRandom();
   static int first, second, missed;

   public static void main(String args[])
   {
      int op = 0, num = 0;
      while (op != 1 && op != 2)
      {
         System.out.print("Type 1 for + or 2 for - : ");
         op = kb.nextInt();
         if (op != 1 && op != 2) System.out.println("I dont understand that.");
      }
      while (num < 1 || num > 5)
      {
         System.out.print("Amount of problems : ");
         num = kb.nextInt();
         if (num < 1) System.out.println("Too few!");
         if (num > 5) System.out.println("Too many!");
      }
      for (int i = 1; i <= num; i++)
      {
         int x = rng.nextInt(10), y = rng.nextInt(10);
         if (op == 1) problem(x, '+', y, x + y);
         else if (x >= y) problem(x, '-', y, x - y);
         else problem(y, '-', x, y - x);
      }
      System.out.printf("%nYou recieved %d / %d points%n", first * 2 + second, num * 2);
      System.out.printf("First try: %d  Second try: %d  Missed: %d%n", first, second, missed);
   }

   static void problem(int x, char c, int y, int key)
   {
      System.out.printf("Solve %d %c %d%nYour answer : ", x, c, y);
      if (kb.nextInt() == key) { System.out.println("Correct, great job!"); first++; return; }
      System.out.print("Not quite.\nYour answer : ");
      if (kb.nextInt() == key) { System.out.println("Correct, you got it this time."); second++; return; }
      System.out.println("The right answer was " + key);
      missed++;
   }
}
