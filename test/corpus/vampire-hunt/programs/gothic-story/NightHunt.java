import java.security.SecureRandom;
import java.util.Scanner;

public class NightHunt {
    private static final SecureRandom FATE = new SecureRandom();

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int px = myRand(0, 9), py = myRand(0, 9);
        System.out.println("~~~~~~~~ NIGHT HUNT ~~~~~~~~");
        System.out.println("Your prey hides in a 10 by 10 cave. Bite them to win.");
        System.out.println("A graze costs 1 blood point and a hit costs 2. At 0 you die.\n");
        System.out.print("Use your dark powers to cheat? 1 = yes, 0 = no: ");
        if (in.nextInt() == 1) System.out.println("The bats whisper that your prey is hiding at (" + px + ", " + py + ").");
        else System.out.println("An honest vampire. How rare.");
        int blood = myRand(5, 10);
        System.out.println("You rise from your coffin with " + blood + " blood points.");
        int round = 0;
        while (blood > 0) {
            System.out.println("\n-- Round " + ++round + " --");
            System.out.print("Where do you strike? (x y): ");
            int x = in.nextInt(), y = in.nextInt();
            double d = findDistance(x, y, px, py);
            if (d == 0) {
                System.out.println("Your fangs sink into your victim's neck. You win after " + round + " round(s)!");
                return;
            }
            System.out.printf("You bite only air at (%d, %d). A heartbeat sounds %.1f squares away.%n", x, y, d);
            int arrow = myRand(0, 2);
            System.out.println(switch (arrow) {
                case 0 -> "An arrow whistles past and hits the wall.";
                case 1 -> "An arrow scratches your arm. (-1)";
                default -> "An arrow buries itself in your shoulder! (-2)";
            });
            blood -= arrow;
            if (blood > 0) System.out.println(blood + " blood points remain.");
        }
        System.out.println("You crumble to dust. The hunters win. Your victim was at (" + px + ", " + py + ").");
    }

    /* myRand: lets fate choose a number from low to high */
    private static int myRand(int low, int high) { return FATE.nextInt(high - low + 1) + low; }

    /* findDistance: Pythagoras on the two points */
    private static double findDistance(int x1, int y1, int x2, int y2) { return Math.hypot(x2 - x1, y2 - y1); }
}
