// Author: model-written sample
// Project6.java
// runs the target game
import java.util.Scanner;

public class Project6
{
  public static void main(String args[])
  {
    Scanner key = new Scanner(System.in);
    Cannon myCannons[] = {new Cannon(), new Cannon(), new Cannon(), new Cannon(), new Cannon()};
    Target myTargets[] = {new Target(), new Target(), new Target(), new Target(), new Target()};
    int lastC = -1;
    int lastT = -1;

    System.out.println("Lets play target practice");
    System.out.println("Do you want to add, fire or exit?");
    String word = key.next();
    while (!word.equals("exit"))
    {
      if (word.equals("add"))
      {
        System.out.println("Do you want a cannon or a target?");
        String second = key.next();
        if (second.equals("cannon"))
        {
          if (lastC == 4)
            System.out.println("Error you already have 5 cannons");
          else
          {
            lastC++;
            myCannons[lastC].input(key);
          }
        }
        else if (second.equals("target"))
        {
          if (lastT == 4)
            System.out.println("Error you already have 5 targets");
          else
          {
            lastT++;
            myTargets[lastT].input(key);
          }
        }
        else
          System.out.println("Error you cant add that");
      }//end add
      else if (word.equals("fire"))
      {
        System.out.println("What cannon do you want to use?");
        int use = key.nextInt();
        if (use < 0 || use > lastC)
          System.out.println("Error thats an invalid cannon");
        else if (myCannons[use].shotsLeft <= 0)
          System.out.println("Error that one has no more shots");
        else
        {
          Point land = myCannons[use].fire(key);
          boolean any = false;
          for (int a = 0; a <= lastT; a++)
          {
            if (myTargets[a].test(land))
            {
              myTargets[a].gotHit = 1;
              any = true;
              System.out.println("Nice you got target " + a);
            }
          }
          if (!any)
            System.out.println("You missed");
          System.out.println("Your shot landed at " + land.text());
        }
      }//end fire
      else
        System.out.println("Error I dont know that command");

      int shotSum = 0;
      int hitSum = 0;
      System.out.println("");
      for (int a = 0; a <= lastC; a++)
      {
        myCannons[a].output(a);
        shotSum += myCannons[a].shotsLeft;
      }
      for (int a = 0; a <= lastT; a++)
      {
        myTargets[a].output(a);
        hitSum += myTargets[a].gotHit;
      }
      if (lastT >= 0 && hitSum == lastT + 1)
      {
        System.out.println("You got all the targets, good game");
        System.exit(0);
      }
      if (lastC >= 0 && shotSum <= 0)
      {
        System.out.println("You ran out of shots, the game is over");
        System.exit(0);
      }
      System.out.println("Do you want to add, fire or exit?");
      word = key.next();
    }//end while
    System.out.println("Bye");
    System.exit(0);
  }//end main
}//end class
