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
      if (cmd.equals("add")) add();
      else if (cmd.equals("fire")) System.out.println("ran out of time, fire doesnt work yet");
      else if (cmd.equals("exit")) System.exit(0);
      else System.out.println("Error: unknown command");
      status();
    }
  }
}
