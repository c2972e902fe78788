/*****************************
 * Partner A and Partner B
 * Target Practise part 2
 *****************************/
import java.util.Scanner;
public class Project6 {
    static Scanner keyboard = new Scanner(System.in);
    static double get(String s) {
        System.out.println(s);
        return Double.parseDouble(keyboard.nextLine());
    }
    public static void main(String[] args) {
        Cannon[] canons = new Cannon[5];
        Target[] targets = new Target[5];
        int c = 0;
        int t = 0;
        boolean playing = true;
        System.out.println("Project 6 - Target Practise, Part 2");
        while (playing) {
            System.out.println("Comand? (add, fire, exit)");
            String in = keyboard.nextLine();
            if (in.equals("add")) {
                System.out.println("cannon or target?");
                in = keyboard.nextLine();
                if (in.equals("cannon")) {
                    if (c < 5) {
                        canons[c] = new Cannon();
                        System.out.println("Enter cordinates for canon " + c);
                        canons[c].p = new Point(get("X="), get("Y="));
                        canons[c].shots = (int) get("# of shots=");
                        c++;
                        System.out.println("Canon added.");
                    } else System.out.println("Eror: allready have 5 canons");
                } else if (in.equals("target")) {
                    if (t < 5) {
                        targets[t] = new Target();
                        System.out.println("Enter 1st point");
                        targets[t].one = new Point(get("X="), get("Y="));
                        System.out.println("Enter 2nd point");
                        targets[t].two = new Point(get("X="), get("Y="));
                        t++;
                        System.out.println("Target added.");
                    } else System.out.println("Eror: allready have 5 targets");
                } else System.out.println("Eror: can not add");
            } else if (in.equals("fire")) {
                int n = (int) get("Wich canon?");
                if (n >= c || n < 0) System.out.println("Eror: invaild canon number");
                else if (canons[n].shots <= 0) System.out.println("Eror: canon is empty");
                else {
                    Point land = canons[n].fire(get("Baring="), get("Declination="));
                    System.out.println("3... 2... 1... FIRE!");
                    System.out.println("Impact was at " + land);
                    for (int i = 0; i < t; i++) {
                        if (targets[i].hit) continue;
                        if (targets[i].has(land)) {
                            targets[i].hit = true;
                            System.out.println("Target " + i + ": HIT!");
                        } else System.out.println("Target " + i + ": missed");
                    }
                    System.out.println("Press enter to continue");
                    keyboard.nextLine();
                }
            } else if (in.equals("exit")) {
                playing = false;
                continue;
            } else System.out.println("Eror: unknown comand");
            int empty = 0, hits = 0;
            for (int i = 0; i < c; i++) {
                System.out.println("Canon " + i + canons[i]);
                if (canons[i].shots <= 0) empty++;
            }
            for (int i = 0; i < t; i++) {
                System.out.println("Target " + i + targets[i]);
                if (targets[i].hit) hits++;
            }
            if (t > 0 && hits == t) { System.out.println("All targets hit, good job"); playing = false; }
            else if (c > 0 && empty == c) { System.out.println("All canons are empty"); playing = false; }
        }
        System.out.println("Thanks for playing");
    }
}
