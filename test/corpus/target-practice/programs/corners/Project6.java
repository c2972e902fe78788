/*
 * COSC 1010 Homework 6: Target Practice II
 * Authors: lab pair 7
 */
import java.util.Scanner;
public class Project6 {
  static Scanner s = new Scanner(System.in);
  static Target[] t = new Target[5]; static Cannon[] c = new Cannon[5]; static int nt, nc;
  static int get(String q) { System.out.print(q + "? "); return (int) s.nextDouble(); }
  static void add() {
    System.out.print("(cannon, target)? ");
    String w = s.next();
    if (w.equals("target")) {
      if (nt > 4) { System.out.println("Error: already have 5 targets"); return; }
      t[nt] = new Target();
      System.out.println("First point:"); t[nt].a = new Point(get("X"), get("Y"), 0);
      System.out.println("Second point:"); t[nt++].b = new Point(get("X"), get("Y"), 0);
    } else if (w.equals("cannon")) {
      if (nc > 4) { System.out.println("Error: already have 5 cannons"); return; }
      c[nc] = new Cannon(); c[nc].p = new Point(get("X"), get("Y"), 0); c[nc++].shots = get("Number of shots");
    } else System.out.println("Error: cannot add");
  }
  static void status() {
    System.out.println("Cannon status:");
    for (int i = 0; i < nc; i++) System.out.println("  Cannon " + i + " at " + c[i]);
    System.out.println("Target status:");
    for (int i = 0; i < nt; i++) System.out.println("  Target " + i + " at " + t[i]);
  }
  public static void main(String[] args) {
    while (true) {
      System.out.print("Command (add, fire, exit)? ");
      String cmd = s.next();
      if (cmd.equals("exit")) return;
      if (cmd.equals("add")) add();
      else if (!cmd.equals("fire")) System.out.println("Error: unknown command");
      else {
        int n = get("Which cannon");
        if (n > 4) System.out.println("Error: invalid cannon number");
        else if (c[n].shots > 0) {
          System.out.print("Bearing? "); double b = Math.toRadians(s.nextDouble());
          System.out.print("Declination? "); double r = 2500 * Math.sin(Math.toRadians(2 * s.nextDouble())) / 9.8;
          Point p = new Point((int) (c[n].p.x + r * Math.sin(b)), (int) (c[n].p.y + r * Math.cos(b)), 0);
          c[n].shots--;
          System.out.println("Impact at " + p);
          for (int i = 0; i < nt; i++)
            if (p.x >= t[i].a.x && p.x <= t[i].b.x && p.y >= t[i].a.y && p.y <= t[i].b.y) { t[i].hit = true; System.out.println("Target " + i + " hit! Well done."); }
        } else System.out.println("Cannon has no shots");
      }
      status();
      int h = 0, left = 0;
      for (int i = 0; i < nt; i++) if (t[i].hit) h++;
      for (int i = 0; i < nc; i++) left += c[i].shots;
      if (nt > 0 && h == nt) { System.out.println("All targets hit. Well done!"); break; }
      if (nc > 0 && left == 0) { System.out.println("No more shots"); break; }
    }
  }
}
