// Model-written sample
// Vampire Hunt. I added warmer/colder hints and a low blood warning.

import java.util.Random;
import java.util.Scanner;

public class VampireHunt {

    private final Random random = new Random();
    private final Scanner scanner = new Scanner(System.in);

    public static void main(String[] args) {
        VampireHunt game = new VampireHunt();
        int secretX = game.myRand(0, 9);
        int secretY = game.myRand(0, 9);

        System.out.println("Let's play Vampire Hunt!");
        System.out.print("Need to cheat? Press 1 for yes, 0 for no: ");
        String reply = game.scanner.next();
        if (reply.equals("1")) {
            System.out.println("Don't tell anyone, but the victim is standing on (" + secretX + "," + secretY + ")");
        }

        int bloodLeft = game.myRand(5, 10);
        double lastDistance = -1; // no guess yet

        while (bloodLeft > 0) {
            System.out.println();
            System.out.println("You currently have " + bloodLeft + " blood points.");
            if (bloodLeft <= 2) {
                System.out.println("Careful, one more hit could kill you!");
            }
            System.out.print("Your x guess: ");
            int x = Integer.parseInt(game.scanner.next());
            System.out.print("Your y guess: ");
            int y = Integer.parseInt(game.scanner.next());

            double distance = game.findDistance(x, y, secretX, secretY);
            if (distance == 0) {
                System.out.println("Gotcha! You bit the victim and now there are 2 vampires in the cave.");
                break;
            }

            System.out.print("You missed the victim by " + String.format("%.1f", distance) + " units.");
            if (lastDistance > 0 && distance < lastDistance) {
                System.out.print(" Getting warmer!");
            } else if (lastDistance > 0 && distance > lastDistance) {
                System.out.print(" Getting colder...");
            }
            System.out.println();
            lastDistance = distance;

            int arrow = game.myRand(0, 2);
            if (arrow == 1) {
                System.out.println("Yikes, an arrow just grazed you.");
                bloodLeft--;
            } else if (arrow == 2) {
                System.out.println("Ouch, an arrow struck you right in the chest!");
                bloodLeft -= 2;
            }
        }

        if (bloodLeft <= 0) {
            System.out.println("Oh no, you're out of blood points and the victim got away. Game over!");
        }
    }

    // Method: int myRand(int low, int high)
    // Purpose: gets a random integer, low and high included
    private int myRand(int low, int high) {
        return random.nextInt((high - low) + 1) + low;
    }

    // Method: double findDistance(int x1, int y1, int x2, int y2)
    // Purpose: gets the distance from one point to another
    private double findDistance(int x1, int y1, int x2, int y2) {
        double changeInX = x2 - x1;
        double changeInY = y2 - y1;
        return Math.sqrt(changeInX * changeInX + changeInY * changeInY);
    }
}
