//**********************************************************
//  Vampire.java            Model-written sample
//
//  The user is a vampire who searches a cave for a victim.
//**********************************************************

import java.text.DecimalFormat;
import java.util.Random;
import java.util.Scanner;

public class Vampire
{
   static Random generator = new Random();

   //-------------------------------------------------------
   //  int myRand (int low, int high)
   //  Picks an integer in the range low..high.
   //-------------------------------------------------------
   public static int myRand (int low, int high)
   {
      int range = high - low + 1;
      int number = low + generator.nextInt (range);
      return number;
   }

   //-------------------------------------------------------
   //  double findDistance (int x1, int y1, int x2, int y2)
   //  Computes how far apart two points are.
   //-------------------------------------------------------
   public static double findDistance (int x1, int y1, int x2, int y2)
   {
      double sideA = x1 - x2;
      double sideB = y1 - y2;
      return Math.sqrt (sideA * sideA + sideB * sideB);
   }

   public static void main (String[] args)
   {
      Scanner scan = new Scanner (System.in);
      DecimalFormat fmt = new DecimalFormat ("0.00");
      int xVictim, yVictim, xGuess, yGuess, blood, answer;
      double howFar;

      xVictim = myRand (0, 9);
      yVictim = myRand (0, 9);

      System.out.println ("Welcome to the Vampire Hunt Game!");
      System.out.println ("Would you like to cheat? (1 for yes, 0 for no): ");
      answer = scan.nextInt();

      if (answer == 1)
         System.out.println ("Victim at " + xVictim + ", " + yVictim);

      blood = myRand (5, 10);
      System.out.println ("You start with " + blood + " blood points.");

      do
      {
         System.out.println ("\nEnter your target x and y coordinates (both 0-9): ");
         xGuess = scan.nextInt();
         yGuess = scan.nextInt();

         howFar = findDistance (xGuess, yGuess, xVictim, yVictim);
         System.out.println ("You are " + fmt.format (howFar) + " units from your victim.");

         if (howFar > 0)
         {
            switch (myRand (0, 2))
            {
               case 1:
                  System.out.println ("You were grazed by an arrow, oops!");
                  blood -= 1;
                  break;
               case 2:
                  System.out.println ("You were hit by an arrow, ouch!");
                  blood -= 2;
                  break;
               default:
                  break;
            }

            if (blood > 0)
               System.out.println ("You have " + blood + " blood points.");
         }
      }
      while (howFar > 0 && blood > 0);

      if (blood > 0)
         System.out.println ("You bit your victim! She/he is now a vampire.");
      else
         System.out.println ("Sorry, you were shot too many times; game over.");
   }
}
