import java.util.*;

public class Main
{
   public static void main(String args[])
   {
      Scanner kb = new Scanner(System.in);
      int heads=0 , tails=0;
      System.out.println("1 = toss a coin\n2 = toss many\n3 = totals\n4 = quit");
      System.out.println("Pick 1-4 : ");
      int x = kb.nextInt();
      while (x != 4)
      {
         if (x==1 || x==2)
         {
            int n = 1, a = 0, b = 0;
            if (x==2) { System.out.println("Amount of tosses : "); n = kb.nextInt(); }
            if (n<1) System.out.println("Bad amount");
            while (a+b < n)
            {
               if ((int)(Math.random()*2)==0) { System.out.println("head"); a++; }
               else { System.out.println("tail"); b++; }
            }
            if (x==2 && n>0) { System.out.println(a+" heads"); System.out.println(b+" tails"); }
            heads+=a; tails+=b;
         }
         else if (x==3)
            System.out.println(heads+" heads and "+tails+" tails out of "+(heads+tails)+" tosses");
         else
            System.out.println("Bad choice");
         System.out.println("Pick 1-4 : ");
         x = kb.nextInt();
      }
      System.out.println("FINAL  "+heads+" heads and "+tails+" tails out of "+(heads+tails)+" tosses");
   }
}
