import java.util.Scanner;

public class LabProgram {
   public static void main(String[] args) {
      Scanner scnr = new Scanner(System.in);
      System.out.println("Enter total change:");
      int total = scnr.nextInt();

      if (total < 0) {
         System.out.println("Invalid amount");
         return;
      }
      if (total == 0) System.out.println("No change");
      int dollars = total / 100;
      total = total % 100;
      int quarters = total / 25;
      total = total % 25;
      int dimes = total / 10;
      total = total % 10;
      int nickles = total / 5;
      int pennies = total % 5;

      if (dollars == 1) System.out.println("1 Dollar");
      else if (dollars > 1) System.out.println(dollars + " Dollars");
      if (quarters == 1) System.out.println("1 Quarter");
      else if (quarters > 1) System.out.println(quarters + " Quarters");
      if (dimes == 1) System.out.println("1 Dime");
      else if (dimes > 1) System.out.println(dimes + " Dimes");
      if (nickles == 1) System.out.println("1 Nickel");
      if (pennies == 1) System.out.println("1 Penny");
      else if (pennies > 1) System.out.println(pennies + " Pennies");
   }
}
