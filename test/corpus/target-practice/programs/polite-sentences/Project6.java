/**
 * This program lets the user place cannons and targets and then fire at them.
 *
 * @author model-written sample
 */
import java.util.Scanner;

public class Project6 {
    static Scanner userInput = new Scanner(System.in);
    static Cannon[] cannonArray = new Cannon[5];
    static Target[] targetArray = new Target[5];
    static int cannonsAdded, targetsAdded, targetsHit, shotsAvailable;

    public static void main(String[] args) {
        System.out.println("Welcome to Target Practice!");
        System.out.println("You may place up to 5 cannons and 5 targets. The game ends when all targets are hit.");
        boolean keepPlaying = true;
        while (keepPlaying) {
            System.out.println();
            System.out.print("What would you like to do? Please type add, fire, or exit: ");
            String choice = userInput.next().toLowerCase();
            if (choice.equals("add")) {
                System.out.print("Would you like to add a cannon or a target? ");
                String component = userInput.next().toLowerCase();
                if (component.equals("cannon")) {
                    addACannon();
                } else if (component.equals("target")) {
                    addATarget();
                } else {
                    System.out.println("Sorry, I cannot add a " + component + ".");
                }
            } else if (choice.equals("fire")) {
                fireACannon();
            } else if (choice.equals("exit")) {
                System.out.println("Thank you for playing. Goodbye!");
                System.exit(0);
            } else {
                System.out.println("Sorry, I do not recognize that command. Please try again.");
            }

            System.out.println();
            System.out.println("Here is how things stand:");
            for (int index = 0; index < cannonsAdded; index++) {
                System.out.println("Cannon number " + index + " " + cannonArray[index].describe());
            }
            for (int index = 0; index < targetsAdded; index++) {
                System.out.println("Target number " + index + " " + targetArray[index].describe());
            }

            if (targetsAdded > 0 && targetsHit == targetsAdded) {
                System.out.println("Congratulations, you have hit every target!");
                keepPlaying = false;
            } else if (cannonsAdded > 0 && shotsAvailable <= 0) {
                System.out.println("Unfortunately, all of your cannons are out of shots. Better luck next time.");
                keepPlaying = false;
            }
        }
    }

    public static Point askForLocation(String name) {
        System.out.print("Please enter the x coordinate of " + name + ": ");
        int x = userInput.nextInt();
        System.out.print("Please enter the y coordinate of " + name + ": ");
        int y = userInput.nextInt();
        Point location = new Point();
        location.setLocation(x, y);
        return location;
    }

    public static void addACannon() {
        if (cannonsAdded < 5) {
            Point location = askForLocation("the cannon");
            System.out.print("How many shots should this cannon hold? ");
            int shots = userInput.nextInt();
            cannonArray[cannonsAdded] = new Cannon(location, shots);
            cannonsAdded++;
            shotsAvailable += shots;
            System.out.println("Your cannon has been added.");
        } else {
            System.out.println("Sorry, you already have five cannons.");
        }
    }

    public static void addATarget() {
        if (targetsAdded < 5) {
            Point one = askForLocation("the first corner");
            Point two = askForLocation("the opposite corner");
            targetArray[targetsAdded] = new Target(one, two);
            targetsAdded++;
            System.out.println("Your target has been added.");
        } else {
            System.out.println("Sorry, you already have five targets.");
        }
    }

    public static void fireACannon() {
        System.out.print("Which cannon would you like to fire? ");
        int number = userInput.nextInt();
        if (number < 0 || number >= cannonsAdded) {
            System.out.println("Sorry, that is not a valid cannon number.");
            return;
        }
        Cannon chosen = cannonArray[number];
        if (chosen.getNumberOfShots() <= 0) {
            System.out.println("Sorry, that cannon does not have any shots left.");
            return;
        }
        System.out.print("Please enter the bearing in degrees: ");
        double bearing = userInput.nextDouble();
        System.out.print("Please enter the declination in degrees: ");
        double declination = userInput.nextDouble();
        Point landing = chosen.calculateImpact(bearing, declination);
        chosen.useOneShot();
        shotsAvailable--;
        System.out.println("The cannonball landed at " + landing + ".");
        int hitsBefore = targetsHit;
        for (int index = 0; index < targetsAdded; index++) {
            if (targetArray[index].isInside(landing) && !targetArray[index].getHasBeenHit()) {
                targetArray[index].setHasBeenHit(true);
                targetsHit++;
                System.out.println("Great job, you hit target number " + index + "!");
            }
        }
        if (hitsBefore == targetsHit) {
            System.out.println("You did not hit anything new this time.");
        }
    }
}
