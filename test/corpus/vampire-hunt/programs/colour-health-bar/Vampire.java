import java.util.Random;
import java.util.Scanner;

// Model-written sample
// Vampire Hunt with terminal colors and a blood bar
public class Vampire {
    public static final String RED = "\u001B[31m";
    public static final String GREEN = "\u001B[32m";
    public static final String YELLOW = "\u001B[33m";
    public static final String RESET = "\u001B[0m";
    private static final Random DICE = new Random();

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int humanX = myRand(0, 9);
        int humanY = myRand(0, 9);

        System.out.println(RED + "************************");
        System.out.println("*   THE VAMPIRE HUNT   *");
        System.out.println("************************" + RESET);
        System.out.print("Enable cheats? (1 = Yes, 0 = No): ");
        int choice = s.nextInt();
        if (choice == 1) {
            System.out.println(YELLOW + "Victim location: (" + humanX + ", " + humanY + ")" + RESET);
        }

        int maxBlood = myRand(5, 10);
        int blood = maxBlood;
        showBar(blood, maxBlood);

        do {
            System.out.print("\nAttack coordinates (x y): ");
            int attackX = s.nextInt();
            int attackY = s.nextInt();
            double range = findDistance(attackX, attackY, humanX, humanY);
            System.out.printf("Distance to victim: %.2f\n", range);

            if (attackX == humanX && attackY == humanY) {
                System.out.println(GREEN + "VICTORY! You turned the human into a vampire!" + RESET);
                return;
            }

            int arrow = myRand(0, 2);
            if (arrow == 2) {
                blood = blood - 2;
                System.out.println(RED + "HIT! An arrow got you. -2 blood" + RESET);
            } else if (arrow == 1) {
                blood = blood - 1;
                System.out.println(YELLOW + "GRAZE! An arrow nicked you. -1 blood" + RESET);
            } else {
                System.out.println(GREEN + "MISS! You are unharmed." + RESET);
            }
            if (blood < 0) {
                blood = 0; // repeat() crashes on a negative number
            }
            showBar(blood, maxBlood);
        } while (blood > 0);

        System.out.println(RED + "DEFEAT! The hunters killed you." + RESET);
    }

    // ==========================================
    // void showBar(int now, int max)
    // Draws the blood points as a health bar.
    // ==========================================
    public static void showBar(int now, int max) {
        System.out.println("Blood [" + RED + "#".repeat(now) + RESET + "-".repeat(max - now) + "] " + now + "/" + max);
    }

    // ==========================================
    // int myRand(int low, int high)
    // Rolls a number from low to high inclusive.
    // ==========================================
    public static int myRand(int low, int high) {
        return low + DICE.nextInt(1 + high - low);
    }

    // ==========================================
    // double findDistance(int x1, int y1, int x2, int y2)
    // Works out the distance between two spots.
    // ==========================================
    public static double findDistance(int x1, int y1, int x2, int y2) {
        return Math.sqrt(Math.pow((x2 - x1), 2.0) + Math.pow((y2 - y1), 2.0));
    }
}
