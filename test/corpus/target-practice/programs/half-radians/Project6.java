import java.util.Scanner;
public class Project6 {
    static Scanner s = new Scanner(System.in);
    static Point point() {
        System.out.print("X? ");
        int x = s.nextInt();
        System.out.print("Y? ");
        return new Point(x, s.nextInt());
    }
    public static void main(String[] args) {
        Cannon[] c = new Cannon[5];
        Target[] t = new Target[5];
        int a = 0, b = 0;
        while (true) {
            System.out.print("Command (add, fire, exit)? ");
            String w = s.next();
            if (w.equals("exit")) System.exit(0);
            if (w.equals("add")) {
                System.out.print("cannon or target? ");
                w = s.next();
                if (w.equals("cannon")) {
                    Point p = point();
                    System.out.print("Shots? ");
                    c[a++] = new Cannon(p, s.nextInt());
                }
                if (w.equals("target")) t[b++] = new Target(point(), point());
            } else if (w.equals("fire")) {
                System.out.print("Which cannon? ");
                int n = s.nextInt();
                System.out.print("Bearing? ");
                double be = s.nextDouble();
                System.out.print("Declination? ");
                Point p = c[n].fire(be, s.nextDouble());
                System.out.println("Impact at " + p);
                for (int i = 0; i < b; i++)
                    if (t[i].isIn(p)) { t[i].hit = true; System.out.println("Target " + i + " hit!"); }
            }
            // TODO errors
            // TODO game over
            for (int i = 0; i < a; i++) System.out.println("Cannon " + i + " at " + c[i]);
            for (int i = 0; i < b; i++) System.out.println("Target " + i + " at " + t[i]);
        }
    }
}
