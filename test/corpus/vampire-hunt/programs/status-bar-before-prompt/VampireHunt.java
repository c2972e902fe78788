import java.util.Scanner;

public class VampireHunt {
    static final int MAX = 9;
    static Scanner in = new Scanner(System.in);

    public static void main(String[] args) {
        int victimX = myRand(0, MAX), victimY = myRand(0, MAX);
        System.out.println("===== VAMPIRE HUNT v1.0 =====");
        boolean cheat = ask("Cheat mode? (1 = yes, 0 = no): ", 1) == 1;
        int health = myRand(5, 10);
        for (int turn = 1; health > 0; turn++) {
            System.out.println("\n--- Turn " + turn + " | Blood: " + health + " ---");
            if (cheat) System.out.println("[cheat] victim: x=" + victimX + ", y=" + victimY);
            int x = ask("Guess x (0-9): ", MAX);
            int y = ask("Guess y (0-9): ", MAX);
            if (x == victimX && y == victimY) {
                System.out.println("CHOMP! You bit your victim on turn " + turn + ". You win!");
                return;
            }
            System.out.printf("Distance from (%d,%d) to the victim: %.3f%n", x, y, findDistance(x, y, victimX, victimY));
            switch (myRand(0, 2)) {
                case 0: System.out.println("An arrow flies past you."); break;
                case 1: System.out.println("An arrow grazes you! (-1)"); health -= 1; break;
                default: System.out.println("An arrow hits you! (-2)"); health -= 2;
            }
        }
        System.out.println("You are out of blood. You lose!");
    }

    // ---------- ask ----------
    // keeps asking until the number is from 0 to max
    static int ask(String prompt, int max) {
        System.out.print(prompt);
        int n = in.nextInt();
        while (n < 0 || n > max) {
            System.out.print("Out of range. " + prompt);
            n = in.nextInt();
        }
        return n;
    }

    // ---------- myRand ----------
    // random whole number, both ends included
    static int myRand(int low, int high) {
        return (int) Math.floor(Math.random() * (high + 1 - low)) + low;
    }

    // ---------- findDistance ----------
    // how far apart two squares are
    static double findDistance(int x1, int y1, int x2, int y2) {
        return Math.hypot(x2 - x1, y2 - y1);
    }
}
