// Model-written sample
// Programming Task 2, using a partially filled array

import java.util.Scanner;

public class CreatureGame
{
   private static Creature[] players = new Creature[10];
   private static int used = 0;

   public static void main(String[] args)
   {
      Scanner kb = new Scanner(System.in);
      String name;

      System.out.println("Welcome to the Fantasy Game");
      System.out.println("  1.  Add the game players");
      System.out.println("  2.  Players play in turn until only one is left");
      System.out.println("Good Luck!\n");
      System.out.println("First, let's add some players:");

      do
      {
         System.out.println("\nEnter player's name (\"quit\" when no more players):");
         name = kb.nextLine();
         if (!name.equalsIgnoreCase("quit"))
         {
            Creature next = new Creature();
            next.init(name, askSpecies(kb, name), 49 + Creature.roll(51), 9 + Creature.roll(11));
            add(next);
         }
      } while (!name.equalsIgnoreCase("quit"));

      display();
      System.out.println("The Players are ready!  Let the Battle begin!\n");

      int up = 0;
      while (used > 1)
      {
         name = players[up].getName();
         System.out.println(name + ", select one of the following options:");
         System.out.println("  a/A:  Attack an opponent");
         System.out.println("  p/P:  Pass (go to the next player)");
         System.out.println("  q/Q:  Quit the game");
         System.out.println(name + ", make your selection:");

         switch (kb.nextLine())
         {
            case "a":
            case "A":
               System.out.println("Which player are you attacking?");
               int spot = search(kb.nextLine());
               while (spot < 0 || spot == up)
               {
                  System.out.println("Invalid player. Which player are you attacking?");
                  spot = search(kb.nextLine());
               }
               players[spot].Damage(players[up].getDamage());
               if (players[spot].isDead())
               {
                  System.out.println("Sorry, " + players[spot].getName() + ", but you are dead.  Thanks for playing!");
                  delete(spot);
               }
               display();
               up = (search(name) + 1) % used;
               break;
            case "p":
            case "P":
               display();
               up = (up + 1) % used;
               break;
            case "q":
            case "Q":
               delete(up);
               display();
               up = up % used;
               break;
            default:
               System.out.println("Invalid selection.");
         }
      }

      if (used == 1)
         System.out.println(players[0].getName() + ", you are the only remaining player:  You Won!!");
      System.out.println("Thanks for playing!");
   }

   private static String askSpecies(Scanner kb, String name)
   {
      System.out.println(name + ", which species are you?");
      System.out.println("  b/B:  Balrog");
      System.out.println("  c/C:  Cyberdemon");
      System.out.println("  e/E:  Elf");
      System.out.println("  h/H:  Human");
      System.out.println("Select " + name + "'s species:");
      switch (kb.nextLine().toUpperCase())
      {
         case "B": return "Balrog";
         case "C": return "Cyberdemon";
         case "E": return "Elf";
         case "H": return "Human";
         default:  return askSpecies(kb, name);
      }
   }

   private static void add(Creature c)
   {
      if (used == players.length)
      {
         Creature[] bigger = new Creature[used * 2];
         for (int k = 0; k < used; k++)
            bigger[k] = players[k];
         players = bigger;
      }
      players[used] = c;
      used++;
   }

   private static void delete(int spot)
   {
      for (int k = spot; k < used - 1; k++)
         players[k] = players[k + 1];
      used--;
   }

   private static int search(String name)
   {
      for (int k = 0; k < used; k++)
         if (players[k].isNamed(name))
            return k;
      return -1;
   }

   private static void display()
   {
      System.out.println("\nCurrent Players:");
      System.out.printf("%12s | %12s | %8s | %10s%n", "NAME", "SPECIES", "STRENGTH", "HIT POINTS");
      for (int k = 0; k < used; k++)
         System.out.printf("%12s | %12s | %8d | %10d%n", players[k].getName(), players[k].getSpecies(),
            players[k].getStrength(), players[k].getHitPoints());
      System.out.println();
   }
}
