public class Lab3
{
   public static void main(String[] args)
   {
      double kilo = 5;
      System.out.println("Kilograms\tPounds");
      do {
         double pound = kilo * 2.2046;
         System.out.println(kilo + "\t\t" + String.format("%.2f", pound));
         kilo += 5;
      } while (kilo <= 60);
      System.out.println("End of table.");
   }
}
