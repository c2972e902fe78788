// Project 6, target practice
// by: team 14 (both partners)
import java.util.ArrayList;
import java.util.Scanner;

public class Project6 {
  public static void main(String[] args) {
    Scanner keyboard = new Scanner(System.in);
    ArrayList<Target> targets = new ArrayList<Target>();
    ArrayList<Cannon> cannons = new ArrayList<Cannon>();
    System.out.println("Project 6 - Target Practice Part 2");
    while (1 == 1) {
      boolean allHit = targets.size() > 0, allEmpty = cannons.size() > 0;
      System.out.println("Cannon Status:");
      for (Cannon c : cannons) { c.print(); if (c.ammo > 0) allEmpty = false; }
      System.out.println("Target Status:");
      for (Target t : targets) { t.print(); if (!t.isHit) allHit = false; }
      if (allHit) { System.out.println("All targets hit. Well Done!"); break; }
      if (allEmpty) { System.out.println("All cannons are empty."); break; }
      System.out.print("Command (add,fire,exit)? ");
      String command = keyboard.nextLine();
      if (command.equals("add")) {
        System.out.print("(cannon,target)? ");
        command = keyboard.nextLine();
        if (command.equals("cannon")) {
          System.out.println("Enter coordinates for new cannon " + cannons.size());
          System.out.print("X? "); int x = keyboard.nextInt();
          System.out.print("Y? "); int y = keyboard.nextInt();
          System.out.print("Number of Shots? "); int s = keyboard.nextInt();
          keyboard.nextLine();
          if (cannons.size() < 5) cannons.add(new Cannon(cannons.size(), new Point(x, y), s));
          else System.out.println("Error: Already have 5 cannons.");
        } else if (command.equals("target")) {
          System.out.println("Enter first point for target");
          System.out.print("X? "); int x = keyboard.nextInt();
          System.out.print("Y? "); int y = keyboard.nextInt();
          System.out.println("Enter first point for target");
          System.out.print("X? "); int x2 = keyboard.nextInt();
          System.out.print("Y? "); int y2 = keyboard.nextInt();
          keyboard.nextLine();
          if (targets.size() < 5) targets.add(new Target(targets.size(), new Point(x, y), new Point(x2, y2)));
          else System.out.println("Error: Already have 5 targets.");
        } else System.out.println("Error: Cannot add.");
      } else if (command.equals("fire")) {
        System.out.print("Which Cannon? ");
        int which = keyboard.nextInt(); keyboard.nextLine();
        if (which >= cannons.size() || which < 0) { System.out.println("Error: Invalid cannon number."); continue; }
        System.out.print("Bearing? "); double bear = keyboard.nextDouble();
        System.out.print("Declination? "); double dec = keyboard.nextDouble();
        keyboard.nextLine();
        Cannon c = cannons.get(which);
        if (c.ammo == 0) { System.out.println("Cannon " + which + " is empty!"); continue; }
        System.out.println("Firing cannon " + which + "...");
        Point p = c.shoot(bear, dec);
        for (Target t : targets) if (!t.isHit && t.inside(p)) { t.isHit = true; System.out.println("Target " + t.num + " Hit! Well done"); }
        System.out.println("Impact at" + p);
      } else if (command.equals("exit")) System.exit(0);
      else System.out.println("Error: Unknown command.");
    }
  }
}
