import java.util.Scanner;

public class Main
{
   public static void main(String args[])
   {
      Scanner s = new Scanner(System.in);
      System.out.print("Enter integer:");
      int i = Math.abs(s.nextInt());
      boolean and = (i%5==0) & (i%6==0);
      boolean or = (i%5==0) | (i%6==0);
      boolean xor = false;
      if (or == true && and == false)
         xor = true;
      System.out.printf("Divisible by 5 AND 6 is %b.%n", and);
      System.out.printf("Divisible by 5 OR 6 is %b.%n", or);
      System.out.printf("Divisible by 5 XOR 6 is %b.%n", xor);
      s.close();
   }
}
