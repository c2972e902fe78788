/*****************************************
 * File:   Project6.java
 * Author: model-written sample
 * Shows the field as two tables.
 *****************************************/
import java.util.Scanner;

public class Project6
{
   static final String RULE = "-----------------------------------------------------";
   static Cannon[] battery = new Cannon[5];
   static Target[] field = new Target[5];
   static int batterySize = 0;
   static int fieldSize = 0;

   public static void main(String[] args)
   {
      Scanner kb = new Scanner(System.in);
      System.out.println(RULE + "\n                 TARGET PRACTICE II\n" + RULE);

      while (!allDestroyed() && !allEmpty())
      {
         System.out.print("Enter a command [add | fire | exit] > ");
         switch (kb.next())
         {
            case "add":
               doAdd(kb);
               break;
            case "fire":
               doFire(kb);
               break;
            case "exit":
               System.exit(0);
               break;
            default:
               System.out.println("*** Error: unknown command ***");
         }
         showTables();
      }

      if (allDestroyed())
         System.out.println("VICTORY - all targets destroyed.");
      else
         System.out.println("DEFEAT - all cannons are empty.");
   }

   static void doAdd(Scanner kb)
   {
      System.out.print("Add what [cannon | target] > ");
      String item = kb.next();
      if (!item.equals("cannon") && !item.equals("target"))
         System.out.println("*** Error: cannot add ***");
      else if (item.equals("cannon") && batterySize == 5 || item.equals("target") && fieldSize == 5)
         System.out.println("*** Error: already have 5 " + item + "s ***");
      else if (item.equals("cannon"))
      {
         Point site = getPoint(kb, "Cannon");
         System.out.print("Shots to load > ");
         battery[batterySize++] = new Cannon(site, kb.nextInt());
      }
      else
         field[fieldSize++] = new Target(getPoint(kb, "Corner 1"), getPoint(kb, "Corner 2"));
   }

   static Point getPoint(Scanner kb, String label)
   {
      System.out.print(label + " X > ");
      int x = kb.nextInt();
      System.out.print(label + " Y > ");
      return new Point(x, kb.nextInt(), 0);
   }

   static void doFire(Scanner kb)
   {
      System.out.print("Cannon to fire [0-4] > ");
      int id = kb.nextInt();
      if (id >= 0 && id < batterySize)
      {
         if (battery[id].shotsLeft() > 0)
         {
            System.out.print("Bearing [0-360] > ");
            double bearing = kb.nextDouble();
            System.out.print("Declination [0-90] > ");
            double decl = kb.nextDouble();
            Point poi = battery[id].fire(bearing, decl);
            System.out.println("Point of impact: " + poi);
            for (int j = 0; j < fieldSize; j++)
            {
               if (field[j].covers(poi) && !field[j].isDestroyed())
               {
                  field[j].destroy();
                  System.out.println(">>> Target " + j + " destroyed <<<");
               }
            }
         }
         else
            System.out.println("*** Cannon " + id + " is empty ***");
      }
      else
         System.out.println("*** Error: invalid cannon number ***");
   }

   static void showTables()
   {
      System.out.println(RULE);
      System.out.println("Cannon | Position       | Shots");
      for (int j = 0; j < batterySize; j++)
         battery[j].printRow(j);
      System.out.println(RULE);
      System.out.println("Target | Corner 1       | Corner 2       | Status");
      for (int j = 0; j < fieldSize; j++)
         field[j].printRow(j);
      System.out.println(RULE);
   }

   static boolean allDestroyed()
   {
      for (int j = 0; j < fieldSize; j++)
         if (!field[j].isDestroyed())
            return false;
      return fieldSize > 0;
   }

   static boolean allEmpty()
   {
      for (int j = 0; j < batterySize; j++)
         if (battery[j].shotsLeft() > 0)
            return false;
      return batterySize > 0;
   }
}
