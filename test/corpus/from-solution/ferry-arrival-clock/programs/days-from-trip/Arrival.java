import java.util.Scanner;
public class Arrival
{
   public static void main(String[] args)
   {
      Scanner scan = new Scanner(System.in);
      System.out.print("Departure (hour minute): ");
      int h = scan.nextInt(), m = scan.nextInt();
      while (h < 0 || h >= 24 || m < 0 || m >= 60)
      {
         System.out.println("Not a valid time");
         System.out.print("Departure (hour minute): ");
         h = scan.nextInt(); m = scan.nextInt();
      }
      System.out.print("Length of trip: ");
      int len = scan.nextInt();
      int days = len / (24 * 60);
      int endH = (h + (m + len) / 60) % 24;
      int endM = (m + len) % 60;
      int small = endH % 12;
      if (small == 0) small = 12;
      System.out.println("Your trip is " + len / 60 + " hours, " + len % 60 + " minutes");
      System.out.printf("You arrive at %02d:%02d\n", endH, endM);
      System.out.printf("Which is %d:%02d %s\n", small, endM, endH >= 12 ? "PM" : "AM");
      if (days == 0)
         System.out.println("on the same day");
      else
         System.out.println(days + " days later");
   }
}
