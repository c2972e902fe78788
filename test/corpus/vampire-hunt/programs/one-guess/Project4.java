import java.util.*;

public class Project4 {
   //random
   static int myRand(int low, int high) {
      return new Random().nextInt(high - low + 1) + low;
   }
   static double findDistance(int x1, int y1, int x2, int y2) {
      return Math.hypot(x1 - x2, y1 - y2);
   }
   public static void main(String[] args) {
      Scanner console = new Scanner(System.in);
      int victimx = myRand(0,9);
      int victimy = myRand(0,9);
      System.out.println("Welcome to the Vampire hunt game.");
      System.out.print("Would you like to cheat? (1 for yes, 0 for no): ");
      int cheat = console.nextInt();
      if (cheat == 1) {
         System.out.println("Victim at " + victimx + " " + victimy);
      }
      int points = myRand(5,10);
      System.out.println("You start with " + points + " points.");
      // TODO loop
      System.out.print("Enter your target x and y-coordinates: ");
      int x = console.nextInt();
      int y = console.nextInt();
      double distance = findDistance(x, y, victimx, victimy);
      if (distance == 0) {
         System.out.println("You bit your victim!");
      } else {
         System.out.printf("You are %d units from your victim.", distance);
      }
   }
}
