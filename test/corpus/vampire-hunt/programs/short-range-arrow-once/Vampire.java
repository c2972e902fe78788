import java.util.Random;
import java.util.Scanner;

public class Vampire {

   public static void main(String[] args) {
       Scanner keyboard = new Scanner(System.in);
       // generate all the random values
       int victimX = myRand(0, 9);
       int victimY = myRand(0, 9);
       int bloodPoints = myRand(5, 10);
       int arrow = myRand(0, 2);

       System.out.println("Welcome to the vampire hunt game!");
       System.out.print("Would you like to cheat? (1 for yes, 0 for no): ");
       int choice = keyboard.nextInt();
       if (choice == 1)
           System.out.println("Victim at " + victimX + " " + victimY);
       System.out.println("You start with " + bloodPoints + " blood points.");

       while (bloodPoints > 0) {
           System.out.print("\nEnter your target x and y-coordinates (both 0-9): ");
           int x = keyboard.nextInt();
           int y = keyboard.nextInt();
           double distance = findDistance(victimX, victimY, x, y);
           System.out.printf("You are %.2f units from your victim.%n", distance);
           if (distance == 0.0) {
               System.out.println("You bit your victim! S/he is now a vampire.");
               return;
           }
           if (arrow == 1) {
               System.out.println("You were grazed by an arrow, oops.");
               bloodPoints -= 1;
           } else if (arrow == 2) {
               System.out.println("You were hit by an arrow, ouch.");
               bloodPoints -= 2;
           }
           System.out.println("You have " + bloodPoints + " blood points.");
       }
       System.out.println("Sorry, you were shot too many times; game over");
   }

   public static int myRand(int low, int high) {
       return new Random().nextInt(high - low) + low;
   }

   public static double findDistance(int x1, int y1, int x2, int y2) {
       return Math.sqrt(Math.pow((x1 - x2), 2) + Math.pow((y1 - y2), 2));
   }
}
