package edu.cs.hw5;

import static edu.cs.hw5.GameMath.*;
import java.util.Scanner;

public class Main {
    static final String[] ARROWS = {"", "You were grazed by an arrow, oops.\n", "You were hit by an arrow, ouch.\n"};

    // finish - prints the last message and stops the program
    static void finish(String message) {
        System.out.println(message);
        System.exit(0);
    }

    public static void main(String... args) {
        var keys = new Scanner(System.in);
        int[] victim = {myRand(0, 9), myRand(0, 9)};
        System.out.print("Welcome to the vampire hunt game!\nWould you like to cheat? (1 for yes, 0 for no): ");
        if (keys.nextInt() != 0) System.out.format("Victim at %d %d\n", victim[0], victim[1]);
        int blood = myRand(5, 10);
        System.out.format("You start with %d blood points.\n", blood);
        while (true) {
            System.out.print("\nEnter your target x and y-coordinates (both 0-9): ");
            double d = findDistance(victim[0], victim[1], keys.nextInt(), keys.nextInt());
            System.out.format("You are %4.2f units from your victim.\n", d);
            if (d < 0.5) finish("You bit your victim! S/he is now a vampire.");
            int arrow = myRand(0, 2);
            System.out.print(ARROWS[arrow]);
            if ((blood -= arrow) <= 0) finish("Sorry, you were shot too many times; game over");
            System.out.format("You have %d blood points.\n", blood);
        }
    }
}
