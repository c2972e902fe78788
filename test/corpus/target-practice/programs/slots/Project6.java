// Homework 6, main game
// Partners: team 12
import java.util.Scanner;
public class Project6 {
  Scanner in = new Scanner(System.in);
  Cannon[] guns = new Cannon[5]; Target[] marks = new Target[5];
  int g, m;
  Point xy(String what) { System.out.print("Enter x and y of " + what + ": "); return new Point(in.nextInt(), in.nextInt(), 0); }
  void loop() {
    System.out.print("add, fire or exit > ");
    String c = in.next();
    if (c.equalsIgnoreCase("exit")) System.exit(0);
    else if (c.equalsIgnoreCase("add")) {
      System.out.print("target or cannon > ");
      c = in.next();
      if (c.equals("cannon") && g < 5) {
        Cannon n = new Cannon(); n.p = xy("the cannon");
        System.out.print("Shots to load: "); n.left = n.loaded = in.nextInt();
        guns[g++] = n; System.out.println("Added (" + g + " of 5 cannon slots used)");
      } else if (c.equals("target") && m < 5) {
        marks[m++] = new Target(xy("the first corner"), xy("the opposite corner"));
        System.out.println("Added (" + m + " of 5 target slots used)");
      } else if (c.equals("cannon") || c.equals("target")) System.out.println("ERROR - already have 5 " + c + "s");
      else System.out.println("ERROR - cannot add " + c);
    } else if (c.equalsIgnoreCase("fire")) {
      System.out.print("Fire which cannon: ");
      int i = in.nextInt();
      if (i < 0 || i >= g) System.out.println("ERROR - invalid cannon number " + i);
      else if (guns[i].left <= 0) System.out.println("Cannon " + i + " is out of shots");
      else {
        System.out.print("Bearing (0-360): "); double b = Math.toRadians(in.nextDouble());
        System.out.print("Declination (0-90): "); double d = Math.toRadians(in.nextDouble());
        double r = 5000 * Math.sin(d) * Math.cos(d) / 9.8;
        int x = (int) (guns[i].p.x + r * Math.sin(b)), y = (int) (guns[i].p.y + r * Math.cos(b));
        guns[i].left--;
        System.out.println("Impact: x=" + x + " y=" + y);
        for (Target t : marks) if (t != null && t.box.contains(x, y)) { t.hit = true; System.out.println("It's a hit!"); }
      }
    } else System.out.println("ERROR - unknown command " + c);
    int live = 0, up = 0;
    for (int i = 0; i < 5; i++) {
      System.out.println("Cannon " + i + ": " + (i < g ? guns[i].p + " " + guns[i].left + "/" + guns[i].loaded + " shots" : "---"));
      if (i < g && guns[i].left > 0) live++;
    }
    for (int i = 0; i < 5; i++) {
      System.out.println("Target " + i + ": " + (i < m ? marks[i].a + " " + marks[i].b + " hit=" + marks[i].hit : "---"));
      if (i < m && !marks[i].hit) up++;
    }
    if (m > 0 && up == 0) System.out.println("You hit all the targets!");
    else if (g > 0 && live == 0) System.out.println("All your cannons are empty.");
    else loop();
  }
  public static void main(String[] args) { new Project6().loop(); }
}
