import java.util.*;

public class Project6 {
    static Scanner in = new Scanner(System.in);
    static Target[] targets = new Target[5];
    static Cannon[] cannons = new Cannon[5];
    static int nt, nc, fired;

    public static void main(String[] args) {
        System.out.print("project6");
        while (true) {
            System.out.print("command(add,fire,exit)");
            String command = in.next();
            if (command.equals("add")) add();
            else if (command.equals("fire")) fire();
            else if (command.equals("exit")) quit();
            else System.out.print("error unkown command");
            status();
            if (nt > 0 && standing() == 0) {
                System.out.print("all hit");
                quit();
            }
            if (nc > 0 && ammo() == 0) {
                System.out.print("all empty");
                quit();
            }
        }
    }

    static void add() {
        System.out.print("cannon or target");
        String what = in.next();
        if (what.equals("target")) {
            if (nt == 5) {
                System.out.print("error allready have 5targets");
                return;
            }
            System.out.print("first point");
            Point a = new Point(ask("x"), ask("y"));
            System.out.print("second point");
            Point b = new Point(ask("x"), ask("y"));
            Target t = new Target(a, b);

            targets[nt++] = t;
        } else if (what.equals("cannon")) {
            if (nc == 5) {
                System.out.print("error allready have 5cannons");
                return;
            }
            System.out.print("cannon"+nc);
            Point at = new Point(ask("x"), ask("y"));
            Cannon c = new Cannon(at, (int) ask("shots"));

            cannons[nc++] = c;
        } else System.out.print("error cant add");
    }

    static void fire() {
        int n = (int) ask("which cannon");
        if (n < 0 || n >= nc) {
            System.out.print("error invalid cannon");
            return;
        }
        Cannon c = cannons[n];
        if (c.shots <= 0) {
            System.out.print("no shots");
            return;
        }
        System.out.print("firing"+n);
        double bearing = ask("bearing");
        double dec = ask("declination");
        Point p = c.fire(bearing, dec);
        fired++;
        System.out.print("impact"+p);
        int hits = 0;
        for (int i = 0; i < nt; i++) {
            Target t = targets[i];
            if (t.contains(p)) {
                System.out.print("target"+i+"hit");
                t.hit = true;
                hits++;
            }
        }

    }

    static void status() {
        for (int i = 0; i < nc; i++) System.out.print("cannon"+i+"at"+cannons[i].pos+"shots"+cannons[i].shots);
        for (int i = 0; i < nt; i++) System.out.print("target"+i+"at"+targets[i]+"hit="+targets[i].hit);
        System.out.println();
    }

    static int standing() {
        int count = 0;
        for (int i = 0; i < nt; i++) if (!targets[i].hit) count++;
        return count;
    }

    static int ammo() {
        int sum = 0;
        for (int i = 0; i < nc; i++) sum += cannons[i].shots;
        return sum;
    }

    static double ask(String prompt) {
        System.out.print(prompt);
        return Double.parseDouble(in.next());
    }

    static void quit() {

        System.exit(0);
    }

}
