import java.util.Random;
import java.util.Scanner;

public class OldMine {

    public static void main(String[] args) {
        Scanner scnr = new Scanner(System.in);
        Random randGen = new Random();
        int metersLeft = 40;
        int lampOil = 8;
        int health = 6;
        int numTurns = 1;
        boolean gameOn = true;

        while (gameOn) {
            System.out.println("Meters left: " + metersLeft + ", Lamp oil: " + lampOil + ", Health: " + health);
            System.out.println("Choose w, r, s, or q:");
            String userMove = scnr.next();
            boolean valid = true;

            if (userMove.equals("w")) {
                int m = randGen.nextInt(6) + 3;   // 3 to 6
                metersLeft -= m;
                System.out.println("You moved " + m + " meters.");
            } else if (userMove.equals("r")) {
                int m = randGen.nextInt(10) + 6;  // 6 to 10
                metersLeft -= m;
                System.out.println("You moved " + m + " meters.");
                if (randGen.nextInt(3) == 0) {
                    int dmg = randGen.nextInt(3) + 2;
                    health -= dmg;
                    System.out.println("Rocks fell and you lost " + dmg + " health.");
                }
            } else if (userMove.equals("s")) {
                if (randGen.nextBoolean()) {
                    lampOil =+ 3;
                    System.out.println("You discovered 3 units of oil.");
                } else {
                    System.out.println("You discovered nothing.");
                }
            } else if (userMove.equals("q")) {
                System.out.println("You gave up.");
                gameOn = false;
                valid = false;
            } else {
                System.out.println("Invalid move.");
                valid = false;
            }

            if (valid) {
                lampOil--;
                numTurns++;
                if (health <= 0) {
                    System.out.println("You have collapsed.");
                    gameOn = false;
                } else if (metersLeft <= 0) {
                    System.out.println("You have escaped!");
                    gameOn = false;
                } else if (lampOil <= 0) {
                    System.out.println("The lamp is out.");
                    gameOn = false;
                }
            }
        }
        System.out.println("Turns played: " + numTurns);
    }
}
