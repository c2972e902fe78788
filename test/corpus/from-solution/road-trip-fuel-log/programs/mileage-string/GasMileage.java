import java.util.Scanner;

public class GasMileage
{
   public static void main( String args[] )
   {
      Scanner input = new Scanner( System.in );
      String table = ""; // we havent done arrays so I save the rows here
      int totalMiles = 0, bestLeg = 0, counter = 1;
      double totalGallons = 0, totalCost = 0, bestMpg = -1;

      System.out.print( "Enter number of legs: " );
      int legs = input.nextInt();
      while ( !(legs > 0 && legs < 7) )
      {
         System.out.print( "Invalid number. Re-enter number of legs: " );
         legs = input.nextInt();
      }
      System.out.print( "Enter gas price: " );
      double price = input.nextDouble();

      while ( counter <= legs )
      {
         System.out.print( "Enter miles: " );
         int miles = input.nextInt();
         System.out.print( "Enter gallons: " );
         double gallons = input.nextDouble();
         while ( gallons <= 0 )
         {
            System.out.print( "Invalid number. Re-enter gallons: " );
            gallons = input.nextDouble();
         }
         double mpg = miles / gallons;
         table += String.format( "%d\t%d\t%.2f\t%.1f\t$%.2f\t", counter, miles, gallons, mpg, gallons*price );
         if ( mpg < 20 ) table += "POOR\n";
         if ( mpg >= 20 && mpg < 30 ) table += "FAIR\n";
         if ( mpg >= 30 ) table += "GOOD\n";
         if ( mpg > bestMpg ) { bestMpg = mpg; bestLeg = counter; }
         totalMiles += miles;
         totalGallons += gallons;
         totalCost += gallons * price;
         counter++;
      } // end while

      System.out.println( "\nLEG\tMILES\tGALS\tMPG\tCOST\tRATING" );
      System.out.print( table );
      System.out.printf( "TOTAL\t%d\t%.2f\t%.1f\t$%.2f\n", totalMiles, totalGallons, totalMiles/totalGallons, totalCost );
      System.out.println( "The best milage was on leg " + bestLeg );
   } // end main
} // end class
