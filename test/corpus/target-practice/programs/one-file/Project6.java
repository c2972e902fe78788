// Homework 6 by Partner A and Partner B
// everything is in this file because we couldnt get the others to compile
import java.util.Scanner;

class Cannon { int x, y, balls; }
class Target { int x1, y1, x2, y2; boolean gone; }

public class Project6 {
    static Cannon cs[] = new Cannon[5];
    static Target ts[] = new Target[5];
    static int numC, numT;
    static Scanner sc = new Scanner(System.in);

    static int read(String p) { System.out.print(p); return sc.nextInt(); }

    public static void main(String[] args) {
        System.out.println("TARGET PRACTICE (max 5 cannons and 5 targets)");
        for (;;) {
            int balls = 0, left = 0;
            for (int i = 0; i < numC; i++) balls += cs[i].balls;
            for (int i = 0; i < numT; i++) if (!ts[i].gone) left++;
            if (numT != 0 && left == 0) { System.out.println("YOU WIN - no targets left standing"); return; }
            if (numC != 0 && balls == 0) { System.out.println("YOU LOSE - ran out of cannonballs"); return; }
            System.out.print("[" + left + " targets up, " + balls + " shots total] add/fire/exit > ");
            String w = sc.next();
            if (w.equals("add")) add();
            else if (w.equals("fire")) fire();
            else if (w.equals("exit")) System.exit(0);
            else System.out.println("error, unkown command '" + w + "'");
            String line = "Cannons:";
            for (int i = 0; i < numC; i++) line += "  " + i + ": (" + cs[i].x + "," + cs[i].y + ") " + cs[i].balls + " shots;";
            System.out.println(numC == 0 ? "Cannons: none" : line);
            line = "Targets:";
            for (int i = 0; i < numT; i++) line += "  " + i + ": (" + ts[i].x1 + "," + ts[i].y1 + ") to (" + ts[i].x2 + "," + ts[i].y2 + ") " + (ts[i].gone ? "destroyed;" : "standing;");
            System.out.println(numT == 0 ? "Targets: none" : line);
        }
    }

    static void add() {
        System.out.print("cannon/target > ");
        String w = sc.next();
        if (w.equals("cannon") && numC >= 5) System.out.println("error, too many cannons");
        else if (w.equals("target") && numT >= 5) System.out.println("error, too many targets");
        else if (w.equals("cannon")) {
            Cannon c = new Cannon();
            c.x = read("x > ");
            c.y = read("y > ");
            c.balls = read("shots > ");
            cs[numC++] = c;
        } else if (w.equals("target")) {
            Target t = new Target();
            t.x1 = read("first x > ");
            t.y1 = read("first y > ");
            t.x2 = read("second x > ");
            t.y2 = read("second y > ");
            ts[numT++] = t;
        } else System.out.println("error, cant add a " + w);
    }

    static void fire() {
        if (numC == 0) { System.out.println("error, invalid cannon number (there arent any yet)"); return; }
        int n = read("which cannon (0 to " + (numC - 1) + ") > ");
        if (n < 0 || n >= numC) { System.out.println("error, invalid cannon number"); return; }
        Cannon c = cs[n];
        System.out.print("bearing for cannon " + n + " (" + c.balls + " shots) > ");
        double b = Math.toRadians(sc.nextDouble());
        System.out.print("declination > ");
        double d = Math.toRadians(sc.nextDouble());
        if (c.balls == 0) { System.out.println("nothing happens, its empty"); return; }
        c.balls--;
        double r = 50 * 50 * 2 * Math.sin(d) * Math.cos(d) / 9.8;
        int x = (int) (c.x + r * Math.cos(b)), y = (int) (c.y + r * Math.sin(b));
        String msg = "";
        for (int i = 0; i < numT; i++) {
            Target t = ts[i];
            if (t.gone || x < Math.min(t.x1, t.x2) || x > Math.max(t.x1, t.x2) || y < Math.min(t.y1, t.y2) || y > Math.max(t.y1, t.y2)) continue;
            t.gone = true;
            msg += " and hits target " + i;
        }
        System.out.println("shot lands at (" + x + "," + y + ")" + (msg.isEmpty() ? " and misses" : msg));
    }
}
