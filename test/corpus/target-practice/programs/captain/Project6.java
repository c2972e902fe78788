/*
 * COSC 1010 Homework 6: Target Practice II
 * Authors: lab pair 7
 */
import java.util.*;
public class Project6 {
  static Scanner s = new Scanner(System.in);
  static Target[] t = new Target[5];
  static Cannon[] c = new Cannon[5];
  static String ask(String q) { System.out.print(q + ": "); return s.nextLine().trim().toLowerCase(); }
  static int num(String q) {
    try { return Integer.parseInt(ask(q)); } catch (NumberFormatException e) { System.out.println("Whole numbers please."); return num(q); }
  }
  static int free(Object[] a) { int i = 0; while (i < 5 && a[i] != null) i++; return i; }
  static void add() {
    String w = ask("Add a cannon or a target");
    if (w.equals("cannon")) {
      int i = free(c);
      if (i == 5) { System.out.println("No room on deck, you already have 5 cannons!"); return; }
      c[i] = new Cannon();
      c[i].pos = new Point(num("Cannon x"), num("Cannon y"), 0);
      c[i].balls = num("How many cannonballs");
    } else if (w.equals("target")) {
      int i = free(t);
      if (i == 5) { System.out.println("The sea is full, you already have 5 targets!"); return; }
      t[i] = new Target(new Point(num("Corner 1 x"), num("Corner 1 y"), 0), new Point(num("Corner 2 x"), num("Corner 2 y"), 0));
    } else System.out.println("Sorry captain, I can't add a " + w);
  }
  static void fire() {
    int n = num("Cannon number (0-4)");
    if (n < 0 || n > 4 || c[n] == null) { System.out.println("There is no such cannon!"); return; }
    if (c[n].balls == 0) { System.out.println("That one is empty, captain."); return; }
    Point p = c[n].shoot(Double.parseDouble(ask("Bearing in degrees")), Double.parseDouble(ask("Declination in degrees")));
    System.out.println("BOOM! The ball lands at " + p);
    int hits = 0;
    for (int i = 0; i < free(t); i++)
      if (!t[i].dead && t[i].test(p)) { t[i].dead = true; hits++; System.out.println("You sank target #" + i + "!"); }
    if (hits == 0) System.out.println("Splash. No targets hit.");
  }
  public static void main(String[] args) {
    System.out.println("Ahoy! Hit all the targets before you run out of shots.");
    for (;;) {
      String o = ask("Your orders [add/fire/exit]");
      if (o.equals("add")) add();
      else if (o.equals("fire")) fire();
      else if (o.equals("exit")) { System.out.println("Farewell."); System.exit(0); }
      else System.out.println("I don't know that command.");
      boolean won = t[0] != null, dry = c[0] != null;
      for (int i = 0; i < free(c); i++) { System.out.println(" Cannon #" + i + " " + c[i].pos + " ammo: " + c[i].balls); dry &= c[i].balls == 0; }
      for (int i = 0; i < free(t); i++) { System.out.println(" Target #" + i + " " + t[i]); won &= t[i].dead; }
      if (won || dry) { System.out.println(won ? "Every target is sunk. You win!" : "No cannonballs left. You lose."); return; }
    }
  }
}
