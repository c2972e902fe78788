import java.util.*;
public class SeatingChart
{
   public static void main(String[] args)
   {
      Scanner kb = new Scanner(System.in);
      char[][] a = new char[5][7];
      for (char[] r : a) Arrays.fill(r, '#');
      int count = 0;
      double income = 0;
      boolean quit = false;
      do
      {
         boolean draw = false;
         System.out.print("(1)Chart (2)Buy (3)Totals (4)Quit --> ");
         int pick = kb.nextInt();
         switch (pick)
         {
            case 1: draw = true; break;
            case 2:
               System.out.print("Row # ");
               int row = kb.nextInt();
               System.out.print("Seat # ");
               int seat = kb.nextInt();
               if (row >= 1 && row <= 4 && seat >= 1 && seat <= 6)
               {
                  if (a[row][seat] == '#')
                  {
                     double cost = 10;
                     if (row < 3) cost = 15;
                     a[row][seat] = '*';
                     count++;
                     income = income + cost;
                     System.out.printf("Price is $%.2f%n", cost);
                     draw = true;
                  }
                  else System.out.println("That one is sold.");
               }
               else System.out.println("Out of range, no seat there.");
               break;
            case 3:
               System.out.printf("We sold %d seats and have %d remaining.%nIncome is $%.2f%n", count, 24 - count, income);
               break;
            case 4: quit = true; break;
            default: System.out.println("Invalid selection.");
         }
         if (draw)
            for (int i = 1; i <= 4; i++)
            {
               System.out.print("R" + i + " |");
               for (int j = 1; j <= 6; j++) System.out.print(" " + a[i][j]);
               System.out.println(" |");
            }
      } while (!quit);
   }
}
