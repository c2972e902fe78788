import java.util.Scanner;

public class Project4
{
   public static void main(String[] args)
   {
      Scanner stdin = new Scanner(System.in);
      final String[] RESULT = {"MISS", "GRAZE", "HIT"};
      int victimY = myRand(0, 9);
      int victimX = myRand(0, 9);
      int choice;
      System.out.println("Vampire Hunt - CSC 210 Project 4");
      do
      {
         System.out.print("Cheat (1/0)? ");
         choice = stdin.nextInt();
      } while (choice != 0 && choice != 1);
      if (choice == 1)
      {
         System.out.println("Victim x: " + victimX);
         System.out.println("Victim y: " + victimY);
      }
      int start = myRand(5, 10), hp = start, turns = 0;
      boolean found = false;
      System.out.println("Bloodpoints:\t" + hp);
      while (hp > 0 && !found)
      {
         System.out.print("\nX coordinate: ");
         int x = stdin.nextInt();
         System.out.print("Y coordinate: ");
         int y = stdin.nextInt();
         turns++;
         found = x == victimX && y == victimY;
         System.out.printf("Distance:\t%.4f\n", findDistance(x, y, victimX, victimY));
         if (!found)
         {
            int r = myRand(0, 2);
            hp -= r;
            System.out.println("Arrow:\t\t" + RESULT[r]);
         }
         System.out.println("Bloodpoints:\t" + hp);
      }
      System.out.println(found ? "YOU WIN" : "YOU LOSE");
      System.out.println("Turns played: " + turns);
      System.out.println("Starting bloodpoints: " + start);
      System.out.println("Bloodpoints lost: " + (start - hp));
   }

   //*****************************************
   // Method:  myRand
   // Purpose: random int from low to high
   //*****************************************
   public static int myRand(int low, int high)
   {
      return low + new java.util.Random().nextInt(1 + high - low);
   }

   //*****************************************
   // Method:  findDistance
   // Purpose: distance between 2 points
   //*****************************************
   public static double findDistance(int x1, int y1, int x2, int y2)
   {
      return Math.sqrt(Math.pow(x1 - x2, 2) + Math.pow(y1 - y2, 2));
   }
}
