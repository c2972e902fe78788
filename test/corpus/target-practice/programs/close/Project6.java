/*
 * COSC 1010 Homework 6: Target Practice II
 * Authors: lab pair 7
 */
import java.util.Scanner;
public class Project6 {
  static Scanner in = new Scanner(System.in);
  static Point read() {
    System.out.print("X? "); int x = in.nextInt();
    System.out.print("Y? "); return new Point(x, in.nextInt(), 0);
  }
  public static void main(String[] args) {
    Target[] ts = new Target[5]; Cannon[] cs = new Cannon[5];
    int nt = 0, nc = 0, fired = 0;
    System.out.println("Project 6 - Target Practice, Part II");
    while (true) {
      System.out.print("Command (add, fire, exit)? ");
      switch (in.next()) {
        case "exit": System.exit(0);
        case "add":
          System.out.print("(cannon, target)? ");
          String w = in.next();
          if (w.equals("target")) {
            if (nt == 5) { System.out.println("Error: already have 5 targets"); break; }
            System.out.println("Enter first point for target:"); Point p = read();
            System.out.println("Enter second point for target:"); ts[nt] = new Target(p, read());
            System.out.println("Target " + nt + " at " + ts[nt++]);
          } else if (w.equals("cannon")) {
            if (nc == 5) { System.out.println("Error: already have 5 cannons"); break; }
            System.out.println("Enter coordinate for new cannon " + nc + ":"); Point p = read();
            System.out.print("Number of shots? "); cs[nc] = new Cannon(p, in.nextInt());
            System.out.println("Cannon " + nc + " at " + cs[nc++]);
          } else System.out.println("Error: cannot add");
          break;
        case "fire":
          System.out.print("Which cannon? ");
          int k = in.nextInt();
          if (k < 0 || k >= nc) { System.out.println("Error: invalid cannon number"); break; }
          if (cs[k].shots < 1) { System.out.println("*click*"); break; }
          System.out.print("Firing cannon " + k + ":\nBearing? "); double b = in.nextDouble();
          System.out.print("Declination? "); Point im = cs[k].fire(b, in.nextDouble());
          fired++;
          System.out.println("Impact at " + im);
          for (int i = 0; i < nt; i++) {
            if (ts[i].contains(im)) { ts[i].hit = true; System.out.println("Target " + i + " hit! Well done."); }
          }
          break;
        default: System.out.println("Error: unknown command");
      }
      int ammo = 0, down = 0;
      System.out.println("\nCannon status:");
      for (int i = 0; i < nc; i++) { System.out.println("  Cannon " + i + " at " + cs[i]); ammo += cs[i].shots; }
      System.out.println("Target status:");
      for (int i = 0; i < nt; i++) { System.out.println("  Target " + i + " at " + ts[i]); if (ts[i].hit) down++; }
      if (nt > 0 && down == nt) { System.out.println("All targets hit. Well done!"); break; }
      if (nc > 0 && ammo == 0) { System.out.println("Out of ammo with " + (nt - down) + " targets standing."); break; }
      System.out.println();
    }
    System.out.println("Total shots fired: " + fired);
  }
}
