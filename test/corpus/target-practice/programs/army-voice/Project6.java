/*************************
 Project6.java
 Artillery range game
 Author: (name)
*************************/
import static java.lang.System.*;
import java.util.Scanner;

public class Project6 {
    private final Scanner radio = new Scanner(in);
    private Cannon[] guns;
    private Target[] marks;
    private int gunCount, markCount;

    Project6(int size) { guns = new Cannon[size]; marks = new Target[size]; }

    Point read(String name) {
        Point p = new Point();
        out.print(name + " x: ");
        p.x = radio.nextInt();
        out.print(name + " y: ");
        p.y = radio.nextInt();
        return p;
    }

    void add() {
        out.print("Deploy a cannon or a target? ");
        String what = radio.next();
        if (what.equalsIgnoreCase("cannon")) {
            if (gunCount == guns.length) { out.println("ERROR - you already have 5 cannons, soldier"); return; }
            Cannon c = new Cannon();
            c.spot = read("Cannon");
            out.print("How many shots should be loaded? ");
            c.ammo = radio.nextInt();
            guns[gunCount++] = c;
            out.println("Cannon deployed.");
        } else if (what.equalsIgnoreCase("target")) {
            if (markCount == marks.length) { out.println("ERROR - you already have 5 targets, soldier"); return; }
            Target t = new Target();
            t.p = read("First corner");
            t.q = read("Opposite corner");
            marks[markCount++] = t;
            out.println("Target placed.");
        } else out.println("ERROR - can't add a \"" + what + "\"");
    }

    void fire() {
        out.print("Cannon number (0-4): ");
        int n = radio.nextInt();
        if (n < 0 || n >= gunCount) { out.println("ERROR - " + n + " is an invalid cannon number"); return; }
        if (guns[n].ammo <= 0) { out.println("Click. That cannon is out of ammo."); return; }
        out.print("Bearing in degrees: ");
        double b = radio.nextDouble();
        out.print("Declination in degrees (0-90): ");
        Point p = guns[n].shoot(b, radio.nextDouble());
        out.println("BOOM! The shell lands at " + p + ".");
        boolean any = false;
        for (int i = 0; i < markCount; i++)
            if (marks[i].contains(p)) { any = marks[i].destroyed = true; out.println("Direct hit on target #" + i + "!"); }
        if (!any) out.println("No targets were hit.");
    }

    boolean report() {
        int loaded = 0, standing = 0;
        out.println("==== FIELD REPORT ====");
        for (int i = 0; i < gunCount; i++) {
            out.println("Cannon #" + i + ": position " + guns[i].spot + ", shots left: " + guns[i].ammo);
            if (guns[i].ammo > 0) loaded++;
        }
        for (int i = 0; i < markCount; i++) {
            out.println("Target #" + i + ": " + marks[i].p + " to " + marks[i].q + (marks[i].destroyed ? " - hit" : " - not hit"));
            if (!marks[i].destroyed) standing++;
        }
        if (markCount > 0 && standing == 0) out.println("Every target is destroyed. Mission accomplished!");
        else if (gunCount > 0 && loaded == 0) out.println("No ammunition left. Mission failed.");
        else return true;
        return false;
    }

    public static void main(String[] args) {
        Project6 game = new Project6(5);
        out.println("*** ARTILLERY RANGE ***");
        do {
            out.print("Your orders? [add / fire / exit] > ");
            String order = game.radio.next();
            if (order.equals("add")) game.add();
            else if (order.equals("fire")) game.fire();
            else if (order.equals("exit")) { out.println("Dismissed."); exit(0); }
            else out.println("ERROR - unknown command \"" + order + "\"");
        } while (game.report());
    }
}
