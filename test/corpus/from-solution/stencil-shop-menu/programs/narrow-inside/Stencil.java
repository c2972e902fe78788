import java.util.Scanner;

public class Stencil
{
   public static void main(String[] args)
   {
      Scanner scan = new Scanner(System.in);
      int ans = 0;
      while (ans != 4)
      {
         System.out.println("\n1 Square\n2 Hollow Rectangle\n3 Triangle\n4 Quit");
         System.out.print("Pick a shape: ");
         ans = scan.nextInt();
         if (ans == 1)
         {
            System.out.print("Side: ");
            int s = scan.nextInt();
            for (int r = 1; r <= s; r++)
            {
               for (int c = 1; c <= s; c++)
                  System.out.print("* ");
               System.out.println();
            }
         }
         else if (ans == 2)
         {
            System.out.print("Width: ");
            int w = scan.nextInt();
            System.out.print("Height: ");
            int h = scan.nextInt();
            for (int r = 1; r <= h; r++)
            {
               for (int c = 1; c <= w; c++)
               {
                  if (r == 1 || r == h || c == 1 || c == w)
                     System.out.print("* ");
                  else
                     System.out.print(" ");
               }
               System.out.println();
            }
         }
         else if (ans == 3)
         {
            System.out.print("Height: ");
            int s = scan.nextInt();
            for (int r = 1; r <= s; r++)
            {
               for (int c = 1; c <= r; c++)
                  System.out.print("* ");
               System.out.println();
            }
         }
         else if (ans != 4)
            System.out.println("No such shape.");
      }
      System.out.println("Good bye");
   }
}
