// hw6
// Author: model-written sample
import java.util.Scanner;
public class Project6 {
  static Scanner s = new Scanner(System.in);
  static String get(String q) { System.out.print(q + ": "); return s.next(); }
  static int num(String q) { return Integer.parseInt(get(q)); }
  static void p(String t) { System.out.println(t); }
  public static void main(String[] z) {
    Cannon[] c = new Cannon[5];
    Target[] t = new Target[5];
    int nc = 0, nt = 0;
    while (true) {
      String w = get("add/fire/exit");
      if (w.equals("exit")) break;
      if (w.equals("add")) {
        w = get("cannon/target");
        if (w.equals("cannon")) {
          if (nc > 4) p("error: too many cannons");
          else c[nc++] = new Cannon(new Point(num("x"), num("y")), num("shots"));
        } else if (w.equals("target")) {
          if (nt > 4) p("error: too many targets");
          else t[nt++] = new Target(new Point(num("x1"), num("y1")), new Point(num("x2"), num("y2")));
        } else p("error: can't add that");
      } else if (w.equals("fire")) {
        int k = num("cannon #");
        if (k < 0 || k >= nc) p("error: bad cannon number");
        else if (c[k].n < 1) p("no ammo");
        else {
          Point h = c[k].go(Double.parseDouble(get("bearing")), Double.parseDouble(get("declination")));
          p("landed " + h);
          for (int i = 0; i < nt; i++)
            if (t[i].in(h)) { t[i].dead = true; p("hit target " + i); }
        }
      } else p("error: bad command");
      int live = 0, up = 0;
      for (int i = 0; i < nc; i++) {
        p("cannon " + i + " " + c[i].p + " shots=" + c[i].n);
        if (c[i].n > 0) live++;
      }
      for (int i = 0; i < nt; i++) {
        p("target " + i + " " + t[i].a + " " + t[i].b + (t[i].dead ? " hit" : ""));
        if (!t[i].dead) up++;
      }
      if (nt > 0 && up == 0) { p("you win"); break; }
      if (nc > 0 && live == 0) { p("you lose"); break; }
    }
    System.exit(0);
  }
}
