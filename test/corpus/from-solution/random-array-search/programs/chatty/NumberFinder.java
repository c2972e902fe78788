import java.util.ArrayList;
import java.util.Collections;
import java.util.Scanner;

public class NumberFinder
{
   public static void main(String[] args)
   {
      Scanner keyboard = new Scanner(System.in);
      ArrayList<Integer> myList = new ArrayList<Integer>();
      int searches = 0;
      System.out.println("Welcome to the Number Finder!!");
      System.out.println("I will pick some numbers between 1 and 30 and you can look for them.");
      System.out.println("How many should I pick?");
      int amount = keyboard.nextInt();
      for(int i = 1; i <= amount; i++)
         myList.add((int)(Math.random() * 30) + 1);
      System.out.println("Ok here are your " + amount + " numbers");
      System.out.println(myList);
      boolean done = false;
      while(!done)
      {
         System.out.println();
         System.out.println("Please type a number to look for.");
         System.out.println("Type 0 if your finished.");
         int num = keyboard.nextInt();
         if(num == 0)
            done = true;
         else
         {
            searches++;
            if(myList.contains(num))
            {
               System.out.println("Yes, " + num + " is in the list!");
               System.out.println("The first occurence is at index" + myList.indexOf(num));
            }
            else
               System.out.println("Nope, I could not find " + num + " anywhere.");
         }
      }
      System.out.println("You did " + searches + " searches.");
      System.out.println("The smallest number was " + Collections.min(myList));
      System.out.println("The largest number was " + Collections.max(myList));
      System.out.println("Have a nice day :)");
   }
}
