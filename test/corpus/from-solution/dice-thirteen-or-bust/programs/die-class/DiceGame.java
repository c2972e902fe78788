import java.util.Random;
import java.util.Scanner;

class Die
{
   private int sides;
   private int value;
   public Die(int numSides) { sides = numSides; }
   public void roll()
   {
      Random rand = new Random();
      value = rand.nextInt(sides) + 1;
   }
   public int getValue() { return value; }
}

public class DiceGame
{
   public static void main(String[] args)
   {
      Scanner keyboard = new Scanner(System.in);
      Die die = new Die(6);
      int userPoints = 0, compPoints = 0;

      for (int i = 1; i <= 2; i++)
      {
         die.roll();
         System.out.println("Die " + i + ": " + die.getValue());
         userPoints += die.getValue();
      }
      System.out.println("You have " + userPoints + " points.");

      char again = 'y';
      while (again != 'n' && userPoints < 13)
      {
         System.out.print("Would you like to roll again? ");
         again = keyboard.nextLine().charAt(0);
         if (again == 'y')
         {
            die.roll();
            userPoints += die.getValue();
            System.out.println("New die: " + die.getValue());
            System.out.println("You have " + userPoints + " points.");
         }
         else if (again != 'n')
            System.out.println("Invalid responce.");
      }
      if (userPoints > 13)
      {
         System.out.println("You busted! The computer is the winner.");
         return;
      }
      System.out.println("\nComputers turn...");
      do
      {
         die.roll();
         compPoints += die.getValue();
         System.out.println("Computer rolls a " + die.getValue() + " and has " + compPoints);
      } while (compPoints < 10);

      System.out.println("\nUser's Points: " + userPoints);
      System.out.println("Computer's Points: " + compPoints);
      if (compPoints > 13)
         System.out.println("The computer busted! You are the winner.");
      else if (userPoints > compPoints)
         System.out.println("You are the winner.");
      else if (userPoints == compPoints)
         System.out.println("The game is tied.");
      else
         System.out.println("The computer is the winner.");
   }
}
