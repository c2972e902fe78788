// Partner A and Partner B
// Project 6 (not done)
import java.util.Scanner;
public class Project6 {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Cannon cannon = null; // need to make these arrays
        Target target = null;
        String command = "";
        System.out.println("Project 6");
        while (!command.equals("exit")) {
            System.out.print("Command? ");
            command = in.next();
            if (command.equals("add")) {
                System.out.print("(cannon, target)? ");
                String kind = in.next();
                System.out.print("X? ");
                int x = in.nextInt();
                System.out.print("Y? ");
                int y = in.nextInt();
                if (kind.equals("cannon")) {
                    System.out.print("Number of shots? ");
                    cannon = new Cannon(new Point(x, y), in.nextInt());
                } else {
                    System.out.print("Second X? ");
                    int x2 = in.nextInt();
                    System.out.print("Second Y? ");
                    target = new Target(new Point(x, y), new Point(x2, in.nextInt()));
                }
            } else if (command.equals("fire")) {
                System.out.print("Which cannon? ");
                if (in.nextInt() != 0 || cannon == null) { System.out.println("Error: invalid cannon number"); continue; }
                System.out.print("Bearing? ");
                double b = in.nextDouble();
                System.out.print("Declination? ");
                Point p = cannon.fire(b, in.nextDouble());
                System.out.println("Impact at " + p);
                if (target != null && target.isIn(p)) { target.hit = true; System.out.println("Target 0 hit! Well done."); }
            } else if (!command.equals("exit")) System.out.println("Error: unknown command");
            if (cannon != null) System.out.println("Cannon 0 at " + cannon);
            if (target != null) System.out.println("Target 0 at " + target);
            if (target != null && target.hit) { System.out.println("You win"); break; }
        }
    }
}
