import java.util.Scanner;
public class Project6 {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    Target[] ts = new Target[5];
    Cannon[] cs = new Cannon[5];
    int t = 0; int c = 0;
    String com = "";
    while (!com.equals("exit")) {
      System.out.println("Command (add, fire, exit)?");
      com = in.next();
      if (com.equals("add")) {
        System.out.println("(cannon, target)?");
        if (in.next().equals("target")) {
          System.out.println("Enter first point:");
          Point a = point(in);
          System.out.println("Enter second point:");
          ts[t] = new Target(a, point(in));
          t++;
        } else {
          System.out.println("Enter cannon point:");
          Point a = point(in);
          System.out.println("Shots?");
          cs[c] = new Cannon(a, in.nextInt());
          c++;
        }
        System.out.println("Cannon status:");
        for (int i = 0; i < c; i++) System.out.println("Cannon " + i + " at " + cs[i].p + ", " + cs[i].s + " shots remaining.");
        System.out.println("Target status:");
        for (int i = 0; i < t; i++) System.out.println("Target " + i + " at [" + ts[i].a + ":" + ts[i].b + "]");
      }
      if (com.equals("fire")) {
        System.out.println("fire goes here");
      }
    }
    System.exit(0);
  }
  static Point point(Scanner in) {
    System.out.println("X?"); int x = in.nextInt();
    System.out.println("Y?"); return new Point(x, in.nextInt());
  }
}
