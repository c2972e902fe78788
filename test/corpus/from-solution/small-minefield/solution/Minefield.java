import java.util.Random;
import java.util.Scanner;

public class Minefield {
    static boolean[][] mine = new boolean[6][6];
    static boolean[][] open = new boolean[6][6];

    static int count(int r, int c) {
        int n = 0;
        for (int i = r - 1; i <= r + 1; i++)
            for (int j = c - 1; j <= c + 1; j++)
                if (mine[i][j]) n++;
        return n;
    }

    static void show(boolean reveal) {
        for (int r = 1; r <= 4; r++) {
            String line = "";
            for (int c = 1; c <= 4; c++)
                line += reveal && mine[r][c] ? "* " : open[r][c] ? count(r, c) + " " : "# ";
            System.out.println(line.trim());
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        for (int placed = 0; placed < 3; ) {
            int r = random.nextInt(4) + 1, c = random.nextInt(4) + 1;
            if (!mine[r][c]) { mine[r][c] = true; placed++; }
        }
        System.out.println("Welcome to Minefield!");
        int opened = 0;
        while (opened < 13) {
            show(false);
            System.out.print("Row: ");
            int r = in.nextInt();
            System.out.print("Column: ");
            int c = in.nextInt();
            if (r < 1 || r > 4 || c < 1 || c > 4) System.out.println("That square is off the board.");
            else if (open[r][c]) System.out.println("That square is already open.");
            else if (mine[r][c]) break;
            else { open[r][c] = true; opened++; }
        }
        System.out.println(opened == 13 ? "You cleared the field. You win!" : "Boom! You lose.");
        show(true);
    }
}
