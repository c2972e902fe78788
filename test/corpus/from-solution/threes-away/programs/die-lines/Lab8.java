import java.util.Scanner;

public class Lab8 {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        String[] title = {"First roll", "Second roll", "Last roll"};
        int[] v = new int[4], lock = new int[4];
        for (int r = 0; r < 3; r++) {
            System.out.println("== " + title[r] + " ==");
            for (int i = 0; i < 4; i++) {
                if (lock[i] == 0) v[i] = (int) (Math.random() * 6 + 1);
                System.out.println("Die " + (i + 1) + ": " + v[i]);
            }
            for (int i = 0; i < 4; i++) {
                if (r < 2 && lock[i] == 0) {
                    System.out.print("Hold die " + (i + 1) + " [y/n]: ");
                    if (s.next().charAt(0) == 'y') { lock[i] = 1; System.out.println("Ok, holding it."); }
                }
            }
            if (lock[0] + lock[1] + lock[2] + lock[3] == 4) break;
        }
        int sum = 0;
        for (int x : v) if (x != 3) sum = sum + x;
        System.out.println("Final score is " + sum);
        if (sum < 9) System.out.println("Congradulations you win");
        else System.out.println("Better luck next time");
    }
}
