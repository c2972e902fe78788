import java.util.Scanner;
public class Vampire {
   public static void main(String[] args) {
      Scanner keyboard = new Scanner(System.in);
      boolean[][] tried = new boolean[9][9];
      int personX = myRand(0, 9);
      int personY = myRand(0, 9);
      System.out.println("Welcome to the vampire hunt game!");
      System.out.print("Would you like to cheat? (1 for yes, 0 for no): ");
      int choice = keyboard.nextInt();
      if (choice == 1)
         System.out.println("Victim at " + personX + " " + personY);
      int life = myRand(5, 10);
      System.out.println("You start with " + life + " blood points.");
      for (;;) {
         System.out.print("\nEnter your target x and y-coordinates (both 0-9): ");
         int myX = keyboard.nextInt();
         int myY = keyboard.nextInt();
         tried[myX][myY] = true;
         System.out.printf("You are %.2f units from your victim.\n", findDistance(myX, myY, personX, personY));
         if (myX == personX && myY == personY) {
            System.out.println("You bit your victim! S/he is now a vampire.");
            System.exit(0);
         }
         int arrow = myRand(0, 2);
         life -= arrow;
         if (arrow == 1)
            System.out.println("You were grazed by an arrow, oops.");
         if (arrow == 2)
            System.out.println("You were hit by an arrow, ouch.");
         if (life <= 0) {
            System.out.println("Sorry, you were shot too many times; game over");
            System.exit(0);
         }
         System.out.println("You have " + life + " blood points.");
      }
   }
   /* int myRand(int low, int high)
      random whole number from low to high, both included */
   static int myRand(int low, int high) {
      int range = high - low + 1;
      return (int) (Math.random() * range) + low;
   }
   /* double findDistance(int x1, int y1, int x2, int y2)
      returns the distance from one point to the other */
   static double findDistance(int x1, int y1, int x2, int y2) {
      double answer = Math.sqrt((x1 - x2) * (x1 - x2) + (y1 - y2) * (y1 - y2));
      return answer;
   }
}
