import java.util.*;
public class Sweep {
    static int[][] m = new int[6][6];
    static String[][] s = new String[6][6];
    static void draw(boolean end) {
        for (int i = 1; i < 5; i++) {
            for (int j = 1; j < 5; j++) System.out.print((end && m[i][j] == 1 ? "*" : s[i][j] == null ? "#" : s[i][j]) + "  ");
            System.out.println();
        }
    }
    public static void main(String[] args) {
        Scanner k = new Scanner(System.in);
        Random r = new Random();
        int n = 0, score = 0;
        while (n < 3) {
            int a = r.nextInt(3) + 1, b = r.nextInt(3) + 1;
            if (m[a][b] == 0) { m[a][b] = 1; n++; }
        }
        while (score < 13) {
            draw(false);
            System.out.print("Guess row: ");
            int x = k.nextInt();
            System.out.print("Guess column: ");
            int y = k.nextInt();
            if (x < 1 || y < 1 || x > 4 || y > 4) { System.out.println("Bad input"); continue; }
            if (m[y][x] == 1) break;
            n = 0;
            for (int i = -1; i <= 1; i++) for (int j = -1; j <= 1; j++) n += m[y + i][x + j];
            s[y][x] = "" + n;
            score++;
        }
        System.out.println(score == 13 ? "Victory!" : "You exploded. Game over.");
        draw(true);
    }
}
