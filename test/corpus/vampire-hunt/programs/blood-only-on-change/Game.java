import java.text.DecimalFormat;
import java.util.Scanner;

public class Game {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        DecimalFormat fmt = new DecimalFormat("0.00");
        int[] victim = { Helper.myRand(0, 9), Helper.myRand(0, 9) };
        System.out.println("Welcome to the Vampire Hunt Game!");
        System.out.println("Would you like to cheat? (1 for yes, 0 for no):");
        if (scan.nextInt() == 1) {
            System.out.println("Your victim is at (" + victim[0] + ", " + victim[1] + ")");
        } else {
            System.out.println("No cheating, good for you.");
        }
        int points = Helper.myRand(5, 10);
        System.out.println("You start with " + points + " bloodpoints.");
        double dist;
        do {
            System.out.println("Enter your target x and y-coordinates (both 0-9):");
            dist = Helper.findDistance(scan.nextInt(), scan.nextInt(), victim[0], victim[1]);
            System.out.println("You are " + fmt.format(dist) + " units from your victim.");
            if (dist > 0) {
                int damage = Helper.myRand(0, 2);
                if (damage > 0) {
                    String how = damage == 1 ? "grazed" : "hit";
                    System.out.println("You were " + how + " by an arrow, your bloodpoints drop from " + points + " to " + (points - damage) + ".");
                    points -= damage;
                }
            }
        } while (dist > 0 && points > 0);
        if (dist == 0) {
            System.out.println("You bit your victim! S/he is now a vampire.");
        } else {
            System.out.println("Sorry, you were shot too many times; game over");
            System.out.println("Your victim was at (" + victim[0] + ", " + victim[1] + ")");
        }
    }
}
