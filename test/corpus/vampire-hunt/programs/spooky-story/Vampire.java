// Model-written sample
// Vampire Hunt, with a bit of a story because it is Halloween

import java.util.Random;
import java.util.Scanner;

public class Vampire {
    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        int preyX = myRand(0, 9);
        int preyY = myRand(0, 9);

        intro();
        System.out.print("Use your dark powers to cheat? Type 1 for yes or 0 for no: ");
        int powers = console.nextInt();
        if (powers == 1) {
            System.out.println("The bats whisper that your prey is hiding at (" + preyX + ", " + preyY + ").");
        } else {
            System.out.println("An honorable vampire. How rare.");
        }

        int blood = myRand(5, 10);
        System.out.println("You rise from your coffin with " + blood + " blood points.");

        boolean fed = false;
        while (blood > 0 && !fed) {
            System.out.println();
            System.out.print("Where do you strike? (x y): ");
            int x = console.nextInt();
            int y = console.nextInt();
            double gap = findDistance(x, y, preyX, preyY);

            if (gap == 0.0) {
                fed = true;
            } else {
                System.out.printf("Your fangs close on thin air. You hear a heartbeat %.2f squares away.\n", gap);
                int arrow = myRand(0, 2);
                if (arrow == 0) {
                    System.out.println("An arrow whistles past your ear and breaks on the wall.");
                } else if (arrow == 1) {
                    System.out.println("A wooden arrow grazes your arm. It burns!");
                } else {
                    System.out.println("THUNK! An arrow sinks deep into your shoulder!");
                }
                blood -= arrow;
                if (blood > 0) {
                    System.out.println("Blood remaining: " + blood);
                }
            }
        }

        System.out.println();
        if (fed) {
            System.out.println("You sink your fangs into your victim's neck. A new vampire is born!");
        } else {
            System.out.println("The hunters have done their work. You crumble into dust...");
        }
        System.out.println("Happy Halloween!");
    }

    // void intro()
    // prints the title and the opening story
    public static void intro() {
        System.out.println("   /\\ /\\   VAMPIRE HUNT   /\\ /\\");
        System.out.println("It is midnight, and you have not eaten for 300 years.");
        System.out.println("Somebody is hiding in this 10 by 10 cave, but the hunters are here too.");
        System.out.println();
    }

    // int myRand(int low, int high)
    // returns a random whole number between low and high, including both
    public static int myRand(int low, int high) {
        return new Random().nextInt(low, high + 1);
    }

    // double findDistance(int x1, int y1, int x2, int y2)
    // returns how far (x1, y1) is from (x2, y2)
    public static double findDistance(int x1, int y1, int x2, int y2) {
        int across = x1 - x2;
        int down = y1 - y2;
        return Math.sqrt(across * across + down * down);
    }
}
