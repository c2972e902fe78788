import java.util.Scanner;
class PrimeNumbers
{
   public static void main (String[] args)
   {
      Scanner scanner = new Scanner(System.in);
      int total=0, howMany=0;
      System.out.println("Enter the value of n:");
      int n = scanner.nextInt();
      if (n <= 1)
      {
         System.out.println("No prime numbers exist below 2");
         System.exit(0);
      }
      System.out.println("Prime numbers from 1 to " + n + " are :");
      for (int i = 1; i <= n; i++)
      {
         int counter=0;
         for(int num =i; num>=1; num--)
         {
            if(i%num==0)
               counter = counter + 1;
         }
         if (counter ==2)
         {
            System.out.println(i);
            total+=i;
            howMany++;
         }
      }
      System.out.println("Sum of the primes = " + total);
      System.out.println("Number of primes = " + howMany);
   }
}
