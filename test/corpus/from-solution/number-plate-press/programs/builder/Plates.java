import java.util.Random;

public class Plates
{
   static Random gen = new Random();
   static char letter() { return (char)('A' + gen.nextInt(26)); }
   static int digit() { return gen.nextInt(10); }

   public static void main(String[] args)
   {
      StringBuilder sb = new StringBuilder();
      for (int i=1; i<=3; i++) sb.append(letter());
      sb.append("-");
      for (int i=1; i<=4; i++) sb.append(digit());
      System.out.println("Generating 3 letters and 4 numbers...");
      System.out.println("Congrats, " + sb + " is your's!");
   }
}
