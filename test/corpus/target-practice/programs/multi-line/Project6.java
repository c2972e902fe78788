/* Partner A and Partner B
   COSC 1010 project 6 */
import java.util.ArrayList;
import java.util.Scanner;
public class Project6 {
  static Scanner scan = new Scanner(System.in);
  static Point getPoint(String msg) {
    System.out.print("Enter x and y for " + msg + ": ");
    int x = scan.nextInt();
    int y = scan.nextInt();
    scan.nextLine();
    return new Point(x, y);
  }
  public static void main(String[] args) {
    ArrayList<Cannon> cannons = new ArrayList<Cannon>();
    ArrayList<Target> targets = new ArrayList<Target>();
    System.out.println("*** Target Practice 2 ***");
    while (true) {
      System.out.print("Please type add, fire, or exit: ");
      String cmd = scan.nextLine().trim();
      if (cmd.equals("exit")) System.exit(0);
      if (cmd.equals("add")) {
        System.out.print("Please type cannon or target: ");
        String kind = scan.nextLine().trim();
        if (kind.equals("target")) {
          Point a = getPoint("corner 1");
          Point b = getPoint("corner 2");
          if (targets.size() < 5) targets.add(new Target(a, b));
          else System.out.println("Error: already have 5 targets");
        } else if (kind.equals("cannon")) {
          Point a = getPoint("the cannon");
          System.out.print("Enter the amount of shots: ");
          int s = scan.nextInt();
          scan.nextLine();
          if (cannons.size() < 5) cannons.add(new Cannon(a, s));
          else System.out.println("Error: already have 5 cannons");
        } else {
          System.out.println("Error: cannot add");
          continue;
        }
      } else if (cmd.equals("fire")) {
        System.out.print("Which cannon would you like to fire? ");
        int n = scan.nextInt();
        scan.nextLine();
        if (n < 0 || n >= cannons.size()) {
          System.out.println("Error: invalid cannon number");
          continue;
        }
        if (cannons.get(n).getShots() == 0) {
          System.out.println("Sorry, cannon #" + n + " doesn't have any shots.");
          continue;
        }
        System.out.print("Enter the bearing: ");
        double b = scan.nextDouble();
        System.out.print("Enter the declanation: ");
        double d = scan.nextDouble();
        scan.nextLine();
        Point p = cannons.get(n).fire(b, d);
        System.out.println("Your shot came down at " + p);
        for (int i = 0; i < targets.size(); i++)
          if (targets.get(i).tryHit(p)) System.out.println("Target #" + i + " was hit!!");
      } else {
        System.out.println("Error: unknown command");
        continue;
      }
      int loaded = 0, standing = 0;
      System.out.println("--------------------");
      for (int i = 0; i < targets.size(); i++) {
        targets.get(i).print(i);
        if (!targets.get(i).getHit()) standing++;
      }
      for (int i = 0; i < cannons.size(); i++) {
        cannons.get(i).print(i);
        if (cannons.get(i).getShots() > 0) loaded++;
      }
      System.out.println("--------------------");
      if (standing == 0 && !targets.isEmpty()) { System.out.println("Congrats, all the targets are hit!"); break; }
      if (loaded == 0 && !cannons.isEmpty()) { System.out.println("Your cannons are all empty. Better luck next time."); break; }
    }
  }
}
