import java.util.Random;
import java.util.Scanner;

public class Threes {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        int[] dice = new int[4];
        boolean[] held = new boolean[4];
        int free = 4;
        for (int roll = 1; roll <= 3 && free > 0; roll++) {
            System.out.print("Roll " + roll + ":");
            for (int i = 0; i < 4; i++) {
                if (!held[i]) dice[i] = random.nextInt(6) + 1;
                System.out.print(" " + dice[i]);
            }
            System.out.println();
            for (int i = 0; i < 4 && roll < 3; i++) {
                if (held[i]) continue;
                System.out.print("Hold die " + (i + 1) + " (" + dice[i] + ")? ");
                if (in.next().equals("y")) { held[i] = true; free--; }
            }
        }
        int score = 0;
        for (int die : dice) if (die != 3) score += die;
        System.out.println("Score: " + score);
        System.out.println(score <= 8 ? "You win!" : "You lose.");
    }
}
