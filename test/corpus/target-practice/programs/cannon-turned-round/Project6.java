import java.util.Scanner;
public class Project6 {
   public static void main(String[] args) {
      Scanner scan = new Scanner(System.in);
      Cannon[] guns = new Cannon[5];
      Target[] boxes = new Target[5];
      int numGuns = 0, numBoxes = 0, hits = 0, totalShots = 0;
      System.out.println("Welcome to Target Practice Part II!");
      System.out.println("You can have up to 5 cannons and 5 targets.");
      while (true) {
         System.out.println("Enter a command (add, fire, exit)");
         String com = scan.next();
         if (com.equalsIgnoreCase("exit")) { System.exit(0); }
         else if (com.equalsIgnoreCase("add")) {
            System.out.println("cannon or target?");
            String type = scan.next();
            if (type.equalsIgnoreCase("cannon")) {
               if (numGuns > 4) { System.out.println("ERROR: Already have 5 cannons!"); continue; }
               Cannon g = new Cannon();
               System.out.println("X?"); int x = scan.nextInt();
               System.out.println("Y?"); int y = scan.nextInt();
               g.spot = new Point(y, x);
               System.out.println("Number of shots?"); g.shots = scan.nextInt();
               totalShots = g.shots;
               guns[numGuns] = g; numGuns++;
            } else if (type.equalsIgnoreCase("target")) {
               if (numBoxes > 4) { System.out.println("ERROR: Already have 5 targets!"); continue; }
               Target b = new Target();
               System.out.println("Point 1 X?"); int x1 = scan.nextInt();
               System.out.println("Point 1 Y?"); int y1 = scan.nextInt();
               System.out.println("Point 2 X?"); int x2 = scan.nextInt();
               System.out.println("Point 2 Y?"); int y2 = scan.nextInt();
               b.first = new Point(x1, y1); b.second = new Point(x2, y2);
               boxes[numBoxes] = b; numBoxes++;
            } else { System.out.println("ERROR: Cannot add!"); continue; }
         }
         else if (com.equalsIgnoreCase("fire")) {
            System.out.println("Which cannon (0-4)?");
            int w = scan.nextInt();
            if (w < 0 || w >= numGuns) { System.out.println("ERROR: Invalid cannon number!"); continue; }
            if (guns[w].shots == 0) { System.out.println("That cannon has no shots"); continue; }
            System.out.println("Bearing?"); double bear = Math.toRadians(scan.nextDouble());
            System.out.println("Declination?"); double dec = Math.toRadians(scan.nextDouble());
            double far = 2500 / 9.8 * Math.sin(2 * dec);
            Point land = new Point((int) (guns[w].spot.x() + far * Math.cos(bear)), (int) (guns[w].spot.y() + far * Math.sin(bear)));
            guns[w].shots--; totalShots--;
            System.out.println("Impact at " + land.show());
            for (int i = 0; i < numBoxes; i++) {
               if (boxes[i].inside(land)) {
                  System.out.println("Target " + i + " was hit, nice shot");
                  hits++;
                  boxes[i].timesHit++;
               }
            }
         }
         else { System.out.println("ERROR: Unknown command!"); break; }
         System.out.println("Cannon status:");
         for (int i = 0; i < numGuns; i++) System.out.println(" Cannon " + i + " at " + guns[i].spot.show() + ", " + guns[i].shots + " shots remaining");
         System.out.println("Target status:");
         for (int i = 0; i < numBoxes; i++) System.out.println(" Target " + i + " at [" + boxes[i].first.show() + ":" + boxes[i].second.show() + "]" + (boxes[i].timesHit > 0 ? " HIT" : ""));
         if (numBoxes > 0 && hits == numBoxes) { System.out.println("All targets hit. Well done!"); break; }
         if (numGuns > 0 && totalShots == 0) { System.out.println("All the cannons are empty."); break; }
      }
   }
}
