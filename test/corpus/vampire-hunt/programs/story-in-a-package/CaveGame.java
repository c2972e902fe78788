package halloween;

import java.io.*;

public class CaveGame {
    private int blood;
    private int fullBlood;

    /** myRand() draws an integer in the closed range low..high. */
    private int myRand(int low, int high) {
        return java.util.concurrent.ThreadLocalRandom.current().nextInt(low, high + 1);
    }

    /** findDistance() applies Pythagoras to two points. */
    private double findDistance(int x1, int y1, int x2, int y2) {
        int dx = Math.abs(x1 - x2), dy = Math.abs(y1 - y2);
        return Math.sqrt(dx * dx + dy * dy);
    }

    /** huntersShoot() fires one arrow and updates the blood. */
    private void huntersShoot() {
        String[] text = { "The hunters shoot and miss. You lose 0 blood points",
            "An arrow grazes your wing. You lose 1 blood point",
            "An arrow hits you in the chest. You lose 2 blood points" };
        int roll = myRand(0, 2);
        blood = blood - roll < 0 ? 0 : blood - roll;
        System.out.println(text[roll] + " and have " + blood + "/" + fullBlood + " left.");
    }

    /** play() runs one whole game. */
    private void play() throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int row = myRand(0, 9), col = myRand(0, 9);
        System.out.println("It is Halloween 1897 and you are a hungry vampire in a dark cave...");
        System.out.print("Do you want to cheat? Type 1 for yes or 0 for no > ");
        if (br.readLine().trim().equals("1"))
            System.out.println("A bat whispers that the victim is hiding at " + row + "," + col + ".");
        blood = fullBlood = myRand(5, 10);
        System.out.println("You wake up with " + blood + " blood points.");
        while (blood > 0) {
            System.out.print("Where will you bite? Enter x and y (0-9) separated by a space > ");
            String[] parts = br.readLine().trim().split("\\s+");
            if (parts.length != 2) {
                System.out.println("Two numbers please.");
                continue;
            }
            double d = findDistance(row, col, Integer.parseInt(parts[0]), Integer.parseInt(parts[1]));
            if (d < 0.001) {
                System.out.println("You sink your fangs into the victim. Congratulations!");
                return;
            }
            System.out.println(String.format("You bite thin air. Your victim is %.1f squares away.", d));
            huntersShoot();
        }
        System.out.println("You crumble into dust. GAME OVER");
    }

    public static void main(String[] args) throws IOException {
        new CaveGame().play();
    }
}
