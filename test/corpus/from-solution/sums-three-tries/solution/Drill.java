import java.util.Random;
import java.util.Scanner;

public class Drill {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        int level;
        do {
            System.out.print("Level: ");
            level = in.nextInt();
        } while (level < 1 || level > 3);
        int low = new int[] {0, 10, 100}[level - 1];
        int high = new int[] {9, 99, 999}[level - 1];
        int score = 0;
        for (int problem = 0; problem < 10; problem++) {
            int a = low + random.nextInt(high - low + 1);
            int b = low + random.nextInt(high - low + 1);
            boolean solved = false;
            for (int tries = 0; tries < 3 && !solved; tries++) {
                System.out.print("What is " + a + " + " + b + "? ");
                solved = in.nextInt() == a + b;
                if (!solved) System.out.println("Wrong.");
            }
            if (solved) score++;
            else System.out.println("The answer is " + (a + b) + ".");
        }
        System.out.println("Score: " + score);
    }
}
