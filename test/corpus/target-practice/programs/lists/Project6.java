/*
 * COSC 1010 Homework 6: Target Practice II
 * Authors: lab pair 7
 */
import java.util.*;
public class Project6 {
  static Scanner in = new Scanner(System.in);
  static List<Target> targets = new ArrayList<>();
  static List<Cannon> cannons = new ArrayList<>();
  static String ask(String q) { System.out.print(q + "? "); return in.next(); }
  static Point point(String title) { System.out.println(title); return new Point(Integer.parseInt(ask("X")), Integer.parseInt(ask("Y")), 0); }
  static void need(boolean ok, String why) { if (!ok) throw new IllegalStateException(why); }
  static void step() {
    String cmd = ask("Command (add, fire, exit)");
    if (cmd.equals("exit")) System.exit(0);
    if (cmd.equals("fire")) {
      need(!cannons.isEmpty(), "invalid cannon number");
      int n = Integer.parseInt(ask("Which cannon"));
      need(n >= 0 && n < cannons.size(), "invalid cannon number");
      need(cannons.get(n).shots > 0, "cannon is empty");
      System.out.println("Firing cannon " + n + ":");
      Point p = cannons.get(n).fire(Double.parseDouble(ask("Bearing")), Double.parseDouble(ask("Declination")));
      System.out.println("Impact at " + p);
      targets.stream().filter(t -> !t.hit).forEach(t -> t.check(p));
      return;
    }
    need(cmd.equals("add"), "unknown command");
    String what = ask("(cannon, target)");
    if (what.equals("target")) {
      need(targets.size() < 5, "already have 5 targets");
      Target t = new Target(targets.size(), point("Enter first point for target:"), point("Enter second point for target:"));
      targets.add(t); System.out.println(t);
    } else {
      need(what.equals("cannon"), "cannot add");
      need(cannons.size() < 5, "already have 5 cannons");
      Cannon c = new Cannon(point("Enter coordinate for new cannon " + cannons.size() + ":"), Integer.parseInt(ask("Number of shots")));
      cannons.add(c); System.out.println(c);
    }
  }
  public static void main(String[] args) {
    System.out.println("Project 6 - Target Practice, Part II");
    while (true) {
      try { step(); } catch (IllegalStateException e) { System.out.println("Error: " + e.getMessage()); }
      System.out.println("Cannon status:"); cannons.forEach(c -> System.out.println("  " + c));
      System.out.println("Target status:"); targets.forEach(t -> System.out.println("  " + t));
      if (!targets.isEmpty() && targets.stream().allMatch(t -> t.hit)) { System.out.println("All targets hit. Well done!"); return; }
      if (!cannons.isEmpty() && cannons.stream().allMatch(c -> c.shots == 0)) { System.out.println("All cannons are empty."); return; }
    }
  }
}
