import java.text.DecimalFormat;
import java.util.*;

public class NightHunt {
    static final String RED = "\u001B[31m", GREEN = "\u001B[32m", OFF = "\u001B[0m";
    static final Random DICE = new Random();
    static final Scanner IN = new Scanner(System.in);

    /** myRand - rolls a number from low to high inclusive */
    static int myRand(int low, int high) { return DICE.ints(low, high + 1).findFirst().getAsInt(); }

    /** findDistance - Euclidean distance of two cells */
    static double findDistance(int x1, int y1, int x2, int y2) { return Math.hypot(x1 - x2, y1 - y2); }

    /** showBar - prints the health bar */
    static void showBar(int blood) {
        System.out.println("Blood " + RED + "[" + "#".repeat(blood) + "-".repeat(10 - blood) + "]" + OFF + " (" + blood + ")");
    }

    /** readDigit - reads until it gets a number 0 to 9 */
    static int readDigit() {
        while (true) {
            try {
                int n = IN.nextInt();
                if (n >= 0 && n <= 9) return n;
            } catch (InputMismatchException e) {
                IN.next();
            }
            System.out.print("0 to 9 only, try again: ");
        }
    }

    public static void main(String[] args) {
        System.out.println(RED + "  /\\ (0,0) /\\\n VAMPIRE  HUNT" + OFF);
        int[] prey = { myRand(0, 9), myRand(0, 9) };
        System.out.print("1) Cheat\n0) Play fair\nYour choice: ");
        if (readDigit() == 1) System.out.println("Victim location: " + Arrays.toString(prey));
        int blood = myRand(5, 10);
        showBar(blood);
        while (blood != 0) {
            System.out.print("Attack coordinates (x y): ");
            double gap = findDistance(readDigit(), readDigit(), prey[0], prey[1]);
            System.out.println("Distance to victim = " + new DecimalFormat("#.##").format(gap));
            if (gap == 0) {
                System.out.println(GREEN + "Victory! You bit the victim." + OFF);
                break;
            }
            int dmg = myRand(0, 2);
            System.out.println(dmg == 0 ? GREEN + "The arrow misses. No damage." + OFF
                : RED + (dmg == 1 ? "Grazed" : "Direct hit") + "! You take " + dmg + " damage." + OFF);
            blood = Math.max(blood - dmg, 0);
            showBar(blood);
        }
        if (blood == 0) System.out.println(RED + "The hunters killed you." + OFF);
        System.out.println("Final score: " + blood * 100 + " points");
    }
}
