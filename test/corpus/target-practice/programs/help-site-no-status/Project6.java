import java.io.*;

public class Project6 {
   public static void main(String[] args) throws IOException {
       BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
       // arrays to store the targets and cannons
       Target[] targets = new Target[5];
       Cannon[] cannons = new Cannon[5];
       int targetCount = 0, cannonCount = 0, hitCount = 0;

       System.out.println("Project 6 - Target Practice, Part II");
       // loop until the user exits
       while (true) {
           System.out.print("Command (add, fire, exit)? ");
           String choice = br.readLine();
           if (choice.equalsIgnoreCase("add")) {
               System.out.print("(cannon, target)? ");
               String item = br.readLine();
               if (item.equalsIgnoreCase("target")) {
                   if (targetCount == 5) {
                       System.out.println("Error: already have 5 targets");
                   } else {
                       System.out.println("Enter first point for target:");
                       Point p1 = getPoint(br);
                       System.out.println("Enter second point for target:");
                       Point p2 = getPoint(br);
                       targets[targetCount] = new Target(p1, p2);
                       System.out.println("Target " + targetCount + " at " + targets[targetCount++]);
                   }
               } else if (item.equalsIgnoreCase("cannon")) {
                   if (cannonCount == 5) {
                       System.out.println("Error: already have 5 cannons");
                   } else {
                       System.out.println("Enter coordinate for new cannon " + cannonCount + ":");
                       Point p = getPoint(br);
                       System.out.print("Number of shots? ");
                       cannons[cannonCount] = new Cannon(p, Integer.parseInt(br.readLine()));
                       System.out.println("Cannon " + cannonCount + " at " + cannons[cannonCount++]);
                   }
               } else {
                   System.out.println("Error: cannot add");
               }
           } else if (choice.equalsIgnoreCase("fire")) {
               System.out.print("Which cannon? ");
               int n = Integer.parseInt(br.readLine());
               if (n < 0 || n >= cannonCount) {
                   System.out.println("Error: invalid cannon number");
                   continue;
               }
               System.out.println("Firing cannon " + n + ":");
               System.out.print("Bearing? ");
               double bearing = Double.parseDouble(br.readLine());
               System.out.print("Declination? ");
               double declination = Double.parseDouble(br.readLine());
               Point impact = cannons[n].fire(bearing, declination);
               System.out.println("Impact at " + impact);
               // check each target
               for (int i = 0; i < targetCount; i++) {
                   if (targets[i].isHit(impact)) {
                       System.out.println("Target " + i + " hit! Well done.");
                       hitCount++;
                   }
               }
               if (targetCount > 0 && hitCount >= targetCount) {
                   System.out.println("All targets hit. Well done!");
                   System.exit(0);
               }
               if (cannons[n].getShots() <= 0) {
                   System.out.println("All cannons are empty. Game over!");
                   System.exit(0);
               }
           } else if (choice.equalsIgnoreCase("exit")) {
               System.exit(0);
           } else {
               System.out.println("Error: unknown command");
           }
       }
   }

   // helper method to read a point
   static Point getPoint(BufferedReader br) throws IOException {
       System.out.print("X? ");
       double x = Double.parseDouble(br.readLine());
       System.out.print("Y? ");
       double y = Double.parseDouble(br.readLine());
       return new Point(x, y);
   }
}
