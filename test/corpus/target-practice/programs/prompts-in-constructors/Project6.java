/* Project 6
 * Author: (name)
 * Partner: (name)
 */
import java.util.Scanner;

public class Project6
{
  public static void main(String[] args)
  {
    Target[] t = new Target[5];
    Cannon[] c = new Cannon[5];
    int tCount = 0;
    int cCount = 0;
    boolean won = false, lost = false;

    System.out.println("Project 6 - Target Practice, Part II");
    do
    {
      Scanner words = new Scanner(System.in);
      System.out.print("Command (add, fire, exit)? ");
      String answer = words.nextLine();

      if (answer.equalsIgnoreCase("exit"))
      {
        System.exit(0);
      }
      else if (answer.equalsIgnoreCase("add"))
      {
        System.out.print("(cannon, target)? ");
        answer = words.nextLine();
        if (answer.equalsIgnoreCase("target"))
        {
          Target temp = new Target(tCount);
          if (tCount < 5)
          {
            t[tCount] = temp;
            tCount++;
            System.out.println(temp);
          }
          else
            System.out.println("Error: already have 5 targets");
        }
        else if (answer.equalsIgnoreCase("cannon"))
        {
          Cannon temp = new Cannon(cCount);
          if (cCount < 5)
          {
            c[cCount] = temp;
            cCount++;
            System.out.println(temp);
          }
          else
            System.out.println("Error: already have 5 cannons");
        }
        else
          System.out.println("Error: cannot add");
      }
      else if (answer.equalsIgnoreCase("fire"))
      {
        Scanner numbers = new Scanner(System.in);
        System.out.print("Which cannon? ");
        int pick = numbers.nextInt();
        if (pick >= 0 && pick < cCount)
        {
          Point landed = c[pick].fire();
          if (landed != null)
          {
            System.out.println("Impact at " + landed);
            for (int i = 0; i < tCount; i++)
              t[i].test(landed);
          }
        }
        else
          System.out.println("Error: invalid cannon number");
      }
      else
        System.out.println("Error: unknown command");

      int empties = 0, hits = 0;
      System.out.println("\nCannon status:");
      for (int i = 0; i < cCount; i++)
      {
        System.out.println("  " + c[i]);
        if (c[i].shots == 0) empties++;
      }
      System.out.println("Target status:");
      for (int i = 0; i < tCount; i++)
      {
        System.out.println("  " + t[i]);
        if (t[i].wasHit()) hits++;
      }
      System.out.println("hits: " + hits + " empties: " + empties);
      won = (tCount != 0 && hits == tCount);
      lost = (cCount != 0 && empties == cCount);
    } while (!won && !lost);

    if (won)
      System.out.println("All targets hit. Well done!");
    else
      System.out.println("All cannons are empty.");
  }
}
