// Target practice, main program
// Partners: (name) and (name)
import java.util.Scanner;

public class Project6 {
    static Scanner reader = new Scanner(System.in);
    static Target[] myTargets = new Target[5];
    static Cannon[] myCannons = new Cannon[5];
    static int targetsMade = 0, cannonsMade = 0;

    static double number(String prompt, double min, double max) {
        while (true) {
            System.out.print(prompt);
            if (reader.hasNextDouble()) {
                double v = reader.nextDouble();
                if (v >= min && v <= max) return v;
            } else reader.next();
            System.out.println("That is not allowed, try again.");
        }
    }

    static Point where(String what) {
        Point p = new Point();
        p.x = (int) number("Enter the x coordinate of the " + what + ": ", -1e6, 1e6);
        p.y = (int) number("Enter the y coordinate of the " + what + ": ", -1e6, 1e6);
        return p;
    }

    public static void main(String[] args) {
        System.out.println("Welcome to Target Practice 2!");
        do {
            System.out.print("\nWhat would you like to do? Type add, fire or exit: ");
            String choice = reader.next();
            if (choice.equals("add")) {
                System.out.print("Add a cannon or a target? ");
                choice = reader.next();
                if (choice.equals("cannon") && cannonsMade < 5) {
                    myCannons[cannonsMade] = new Cannon(where("cannon"), (int) number("How many shots should it hold? ", 0, 1e6));
                    System.out.println("Added cannon #" + cannonsMade++ + ". You have room for " + (5 - cannonsMade) + " more.");
                } else if (choice.equals("target") && targetsMade < 5) {
                    myTargets[targetsMade] = new Target(where("first corner"), where("second corner"));
                    System.out.println("Added target #" + targetsMade++ + ". You have room for " + (5 - targetsMade) + " more.");
                } else if (choice.equals("cannon") || choice.equals("target")) {
                    System.out.println("ERROR: You already have 5 " + choice + "s!");
                } else System.out.println("ERROR: Cannot add that. Please type cannon or target next time.");
            } else if (choice.equals("fire")) {
                if (cannonsMade == 0) { System.out.println("ERROR: Invalid cannon number. Add a cannon first."); continue; }
                System.out.print("Which cannon do you want to fire (0-" + (cannonsMade - 1) + ")? ");
                int pick = reader.nextInt();
                if (pick < 0 || pick >= cannonsMade) System.out.println("ERROR: Invalid cannon number.");
                else if (myCannons[pick].balls == 0) System.out.println("Sorry, cannon #" + pick + " is empty. Pick another one.");
                else {
                    Point spot = myCannons[pick].boom(number("Enter the bearing in degrees: ", -1e6, 1e6), number("Enter the declination (0-90): ", 0, 90));
                    System.out.println("BOOM! The cannonball landed at " + spot + ".");
                    for (int i = 0; i < targetsMade; i++) {
                        if (!myTargets[i].has(spot)) System.out.println("You did not hit target #" + i + ".");
                        else if (myTargets[i].gone) System.out.println("You already destroyed target #" + i + ".");
                        else { myTargets[i].gone = true; System.out.println("Nice shot, you destroyed target #" + i + "!"); }
                    }
                }
            } else if (choice.equals("exit")) {
                System.out.println("Thanks for playing!");
                System.exit(0);
            } else System.out.println("ERROR: Unknown command. The commands are add, fire and exit.");
            System.out.println("--- Cannons (" + cannonsMade + "/5) ---");
            for (int i = 0; i < cannonsMade; i++) System.out.println("Cannon #" + i + " is at " + myCannons[i].home + " with " + myCannons[i].balls + " shot(s) left");
            System.out.println("--- Targets (" + targetsMade + "/5) ---");
            for (int i = 0; i < targetsMade; i++) System.out.println("Target #" + i + " goes from " + myTargets[i].from + " to " + myTargets[i].to + (myTargets[i].gone ? " - DESTROYED" : " - STANDING"));
        } while (!finished());
    }

    static boolean finished() {
        int i = 0;
        while (i < targetsMade && myTargets[i].gone) i++;
        if (i > 0 && i == targetsMade) { System.out.println("You destroyed every target. You win!"); return true; }
        i = 0;
        while (i < cannonsMade && myCannons[i].balls == 0) i++;
        if (i > 0 && i == cannonsMade) { System.out.println("You ran out of cannonballs. Better luck next time!"); return true; }
        return false;
    }
}
