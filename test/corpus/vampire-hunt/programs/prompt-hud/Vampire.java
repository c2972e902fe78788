import java.util.*;

public class Vampire {
    static Scanner in = new Scanner(System.in);

    public static void main(String[] args) {
        int vx = myRand(0, 9), vy = myRand(0, 9);
        System.out.print("Vampire Hunt! cheat (1/0)? ");
        boolean cheat = in.nextInt() == 1;
        int blood = myRand(5, 10);
        String range = "???", news = "all quiet";
        for (int turn = 1; ; turn++) {
            System.out.print("[turn " + turn + " | " + news + " | blood " + blood + " | distance " + range + (cheat ? " | victim " + vx + "," + vy : "") + "] x: ");
            int x = in.nextInt();
            System.out.print("[x is " + x + "] y: ");
            int y = in.nextInt();
            if (x == vx && y == vy) {
                System.out.println("You bit the victim on turn " + turn + " with " + blood + " blood to spare!");
                return;
            }
            range = String.format("%.2f", findDistance(x, y, vx, vy));
            int arrow = myRand(0, 2);
            news = arrow == 0 ? "arrow missed" : arrow == 1 ? "arrow grazed you" : "arrow hit you";
            blood -= arrow;
            if (blood <= 0) {
                System.out.println("[" + news + " | distance " + range + "] Out of blood on turn " + turn + ". You lose.");
                return;
            }
        }
    }

    public static int myRand(int low, int high) {
        return low + (int) (Math.random() * (high - low + 1));
    }

    public static double findDistance(int x1, int y1, int x2, int y2) {
        return Math.sqrt((x1 - x2) * (x1 - x2) + (y1 - y2) * (y1 - y2));
    }

}
