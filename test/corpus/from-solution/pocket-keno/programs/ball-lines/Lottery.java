import java.util.*;

public class Lottery {
    static boolean has(int[] a, int v) {
        for (int x : a) if (x == v) return true;
        return false;
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        System.out.println("Please enter your bet (1-10)");
        double bet = s.nextInt();
        int[] mine = new int[3], balls = new int[8];
        for (int i = 0; i < 3; i++) {
            System.out.println("Please enter a number (1-20)");
            int v = s.nextInt();
            if (has(mine, v)) { System.out.println("No duplicates allowed!"); i--; }
            else mine[i] = v;
        }
        for (int i = 0; i < 8; i++) {
            int v;
            do { v = (int) (Math.random() * 20) + 1; } while (has(balls, v));
            balls[i] = v;
        }
        Arrays.sort(balls);
        int count = 0;
        for (int i = 0; i < 8; i++) {
            System.out.println("Ball " + (i + 1) + " is " + balls[i]);
            if (has(mine, balls[i])) count++;
        }
        double won = 0;
        switch (count) {
            case 1: won = bet; break;
            case 2: won = bet * 2; break;
            case 3: won = bet * 10;
        }
        System.out.printf("You got %d right and recieve $%.2f%n", count, won);
    }
}
