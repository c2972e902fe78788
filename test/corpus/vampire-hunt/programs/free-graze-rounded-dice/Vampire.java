// CS project - vampire game
import java.util.*;

public class Vampire {
   public static void main(String[] args) {
      Scanner scan = new Scanner(System.in);
      int[] victim = { myRand(0, 9), myRand(0, 9) };
      System.out.println("Welcome to the Vampire Hunt Game !");
      System.out.print("Would you like to cheat?(1 for yes,0 for no):");
      String answer = scan.next();
      if (answer.equals("1"))
         System.out.println("Victim at  " + victim[0] + "  " + victim[1]);
      int points = myRand(5, 10);
      System.out.println("You start with " + points + " bloodpoints");
      int state = 0; // 0 playing 1 won 2 lost
      while (state == 0) {
         System.out.print("Enter your target x and y coordinates (both 0-9):");
         int x = scan.nextInt();
         int y = scan.nextInt();
         double away = findDistance(x, y, victim[0], victim[1]);
         System.out.println("You are " + String.format("%.2f", away) + " units from your victim");
         if (x == victim[0] && y == victim[1]) {
            state = 1;
         } else {
            int shot = myRand(0, 2);
            if (shot == 2) { points = points - 2; System.out.println("You were hit by a arrow, ouch"); }
            else if (shot == 1) { System.out.println("You were grazed by a arrow, oops"); }
            if (points < 1) state = 2;
            else System.out.println("You have " + points + " bloodpoints\n");
         }
      }
      if (state == 1) System.out.println("You bit your victim! She/he is now a vampire");
      if (state == 2) System.out.println("Sorry you were shot too many times, game over");
   }

   public static int myRand(int low, int high) {
      Random r = new Random();
      return (int) Math.round(r.nextDouble() * (high - low)) + low;
   }

   /** double findDistance(int x1, int y1, int x2, int y2) - how far apart two points are */
   public static double findDistance(int x1, int y1, int x2, int y2) {
      double total = ((x2 - x1) ^ 2) + ((y2 - y1) ^ 2);
      return Math.sqrt(total);
   }
}
