import java.util.*;
public class Project6 {
  Scanner kb = new Scanner(System.in);
  ArrayList<Cannon> cs = new ArrayList<>();
  ArrayList<Target> ts = new ArrayList<>();
  String word(String q) { System.out.print(q); return kb.nextLine().trim(); }
  int num(String q) { return Integer.parseInt(word(q)); }
  Point point(String q) { System.out.println(q); return new Point(num("X? "), num("Y? ")); }
  boolean won() {
    for (Target t : ts) if (!t.hit) return false;
    return ts.size() > 0;
  }
  boolean lost() {
    for (Cannon c : cs) if (c.shots > 0) return false;
    return cs.size() > 0;
  }
  void status() {
    System.out.println();
    System.out.println("Cannon Status:");
    for (Cannon c : cs) System.out.println("\t" + c);
    System.out.println("Target Status:");
    for (Target t : ts) System.out.println("\t" + t);
  }
  void play() {
    System.out.println("Project 6 - Target Practice, Part 2");
    do {
      String w = word("Command (add, fire, exit)? ");
      if (w.equals("exit")) System.exit(0);
      if (w.equals("add")) {
        w = word("(cannon, target)? ");
        if (w.equals("cannon") && cs.size() > 5) System.out.println("Error: already have 5 cannons");
        else if (w.equals("target") && ts.size() >= 5) System.out.println("Error: already have 5 targets");
        else if (w.equals("cannon")) {
          Cannon c = new Cannon(cs.size(), point("Enter coordinates for new cannon " + cs.size() + ":"), num("Number of shots? "));
          cs.add(c);
          System.out.println(c);
        } else if (w.equals("target")) {
          Target t = new Target(ts.size(), point("Enter first point for target:"), point("Enter second point for target:"));
          ts.add(t);
          System.out.println(t);
        }
      } else if (w.equals("fire")) {
        int n = num("Which cannon? ");
        if (n < 0 || n >= cs.size()) System.out.println("Error: invalid cannon number");
        else if (cs.get(n).shots == 0) System.out.println("Click. Cannon " + n + " is out of shots");
        else {
          System.out.println("Firing cannon " + n + ":");
          Point p = cs.get(0).fire(num("Bearing? "), num("Declination? "));
          System.out.println("Impact at " + p);
          for (Target t : ts) if (t.test(p)) System.out.println("Target " + t.id + " hit! Well done.");
        }
      } else System.out.println("Error: unknown command");
      status();
    } while (!won() && !lost());
    System.out.println(won() ? "All targets hit. Well done!" : "No more shots!");
  }
  public static void main(String[] a) { new Project6().play(); }
}
