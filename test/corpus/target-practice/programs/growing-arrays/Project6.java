// Project6.java
// COSC 1010 homework 6
// Author: (name)
package project6;
import java.io.*;
import java.util.Arrays;

public class Project6 {
    static BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    static String line(String prompt) throws IOException { System.out.print(prompt); return in.readLine().trim().toLowerCase(); }
    static int number(String prompt) throws IOException { return Integer.parseInt(line(prompt)); }
    static Point point(String title) throws IOException { return new Point(number(title + "\nX? "), number("Y? "), 0); }
    static <T> T[] append(T[] old, T item) {
        T[] bigger = Arrays.copyOf(old, old.length + 1);
        bigger[old.length] = item;
        System.out.println(item);
        return bigger;
    }

    public static void main(String[] args) throws IOException {
        Cannon[] cs = {};
        Target[] ts = {};
        System.out.println("Project 6 - Target Practice, Part II");
        for (;;) {
            String cmd = line("Command (add, fire, exit)? "), error = null;
            if (cmd.equals("exit")) java.lang.System.exit( 0 );
            else if (cmd.equals("add")) {
                String kind = line("(cannon, target)? ");
                if (kind.equals("cannon") && cs.length < 5)
                    cs = append(cs, new Cannon(cs.length, point("Enter coordinate for new cannon " + cs.length + ":"), number("Number of shots? ")));
                else if (kind.equals("target") && ts.length < 5)
                    ts = append(ts, new Target(ts.length, point("Enter first point for target:"), point("Enter second point for target:")));
                else error = kind.matches("cannon|target") ? "already have 5 " + kind + "s" : "cannot add";
            } else if (cmd.equals("fire")) {
                int n = number("Which cannon? ");
                if (n < 0 || n >= cs.length) error = "invalid cannon number";
                else if (cs[n].shots < 1) error = "cannon is out of shots";
                else {
                    System.out.println("Firing Cannon " + n + ":");
                    Point p = cs[n].fire(Double.parseDouble(line("Bearing? ")), Double.parseDouble(line("Declination? ")));
                    System.out.println("Impact at " + p);
                    Arrays.stream(ts).forEach(t -> t.check(p));
                }
            } else error = "unknown command";
            if (error != null) { System.out.println("Error: " + error); continue; }
            System.out.println("\nCannon Status:");
            for (Cannon c : cs) System.out.println("  " + c);
            System.out.println("Target Status:");
            for (Target t : ts) System.out.println("  " + t);
            if (ts.length > 0 && Arrays.stream(ts).allMatch(t -> t.hit)) { System.out.println("All targets hit. Well done!"); return; }
            if (cs.length > 0 && Arrays.stream(cs).noneMatch(c -> c.shots > 0)) { System.out.println("Out of ammo. You lose."); return; }
        }
    }
}
