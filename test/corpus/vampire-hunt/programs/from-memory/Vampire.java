/* Vampire.java
   Halloween game */
import java.util.Scanner;
class Vampire {
   public static void main(String[] args) {
      int xv, yv, xg, yg, bp, shot;
      double dist;
      xv = myRand(0, 9);
      yv = myRand(0, 9);
      System.out.println("Welcome to the Vampire Hunt Game!");
      System.out.println("Would you like to cheat? (1 for yes, 0 for no)");
      Scanner scan = new Scanner(System.in);
      if (scan.nextInt() == 1)
         System.out.println("Vicitm at " + xv + ", " + yv);
      bp = myRand(5, 10);
      System.out.println("You start with " + bp + "bloodpoints");
      do {
         System.out.println("Enter you target x and y cordinates (both 0-9):");
         xg = scan.nextInt();
         yg = scan.nextInt();
         dist = findDistance(xv, yv, xg, yg);
         if (dist > 0) {
            shot = myRand(0, 2);
            bp = bp - shot;
            if (shot == 1)
               System.out.println("You where grazzed by a arrow, opps.");
            if (shot == 2)
               System.out.println("You where hit by a arrow, ouch.");
            if (shot != 0 && bp > 0)
               System.out.println("You now have " + bp + "bloodpoints");
         }
         System.out.printf("Your %4.2f units form your vicitm.", dist);
      } while (dist > 0 && bp > 0);
      if (dist == 0)
         System.out.println("You bit you're vicitm! She/he is now a vampire");
      else
         System.out.println("Sorry you where shot to many times, game over.");
   }//end main

   /*****************************
   int myRand(int low, int high)
   returns a random number from low to high
   *****************************/
   static int myRand(int low, int high) {
      return (int)(Math.random() * (high - low + 1)) + low;
   }//end myRand

   static double findDistance(int x1, int y1, int x2, int y2) {
      double sum = (x1-x2)*(x1-x2) + (y1-y2)*(y1-y2);
      return Math.sqrt(sum);
   }
}
