import java.util.*;

public class CaveGame {
    static boolean[][] tried = new boolean[10][10];
    static Scanner in = new Scanner(System.in);

    // drawCave() shows which squares have been tried
    static void drawCave() {
        System.out.println("  0 1 2 3 4 5 6 7 8 9");
        for (int y = 0; y < 10; y++) {
            System.out.print(y);
            for (int x = 0; x < 10; x++) System.out.print(tried[x][y] ? " x" : " .");
            System.out.println();
        }
    }

    // ask() repeats a question until it gets a number from 0 to max
    static int ask(String question, int max) {
        while (true) {
            System.out.print(question);
            try {
                int n = Integer.parseInt(in.nextLine().trim());
                if (n >= 0 && n <= max) return n;
            } catch (NumberFormatException e) { }
            System.out.println("Invalid input, try again.");
        }
    }

    // myRand() makes a random number between low and high
    static int myRand(int low, int high) { return new Random(System.nanoTime()).nextInt(high - low + 1) + low; }

    // findDistance() measures from one square to another
    static double findDistance(int x1, int y1, int x2, int y2) { return Math.sqrt(Math.pow(x1 - x2, 2) + Math.pow(y1 - y2, 2)); }

    public static void main(String[] args) {
        int vx = myRand(0, 9), vy = myRand(0, 9), hp = myRand(5, 10);
        System.out.println("\u001B[31mVAMPIRE HUNT\u001B[0m");
        if (ask("Cheat mode? [1/0] ", 1) == 1) {
            System.out.println("Victim X: " + vx);
            System.out.println("Victim Y: " + vy);
        }
        while (hp > 0) {
            drawCave();
            System.out.println("Blood: " + "*".repeat(hp) + " (" + hp + ")");
            int x = ask("Column (x): ", 9), y = ask("Row (y): ", 9);
            tried[x][y] = true;
            System.out.printf("Distance: %6.2f%n", findDistance(vx, vy, x, y));
            if (x == vx && y == vy) break;
            int arrow = myRand(0, 2);
            System.out.println("Arrow: " + List.of("MISS", "GRAZE", "HIT").get(arrow));
            hp -= arrow;
        }
        System.out.println(hp > 0 ? "\u001B[32mGot them! YOU WIN\u001B[0m" : "\u001B[31mOut of blood. YOU LOSE\u001B[0m");
    }
}
