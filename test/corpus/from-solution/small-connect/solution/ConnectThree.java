import java.util.Arrays;
import java.util.Scanner;

public class ConnectThree {
    static final int ROWS = 3, COLS = 4;
    static char[][] board = new char[ROWS][COLS];

    static void show() {
        for (char[] row : board) {
            String line = "";
            for (char cell : row) line += cell + " ";
            System.out.println(line.trim());
        }
    }

    static boolean has(int r, int c, char p) {
        return r >= 0 && r < ROWS && c >= 0 && c < COLS && board[r][c] == p;
    }

    static boolean won(char p) {
        int[][] steps = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
        for (int r = 0; r < ROWS; r++)
            for (int c = 0; c < COLS; c++)
                for (int[] s : steps)
                    if (has(r, c, p) && has(r + s[0], c + s[1], p) && has(r + 2 * s[0], c + 2 * s[1], p))
                        return true;
        return false;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (char[] row : board) Arrays.fill(row, '.');
        System.out.println("Connect Three");
        show();
        char player = 'X';
        int moves = 0;
        while (moves < ROWS * COLS) {
            System.out.print("Player " + player + ", choose a column (1-4): ");
            int col = in.nextInt() - 1;
            if (col < 0 || col >= COLS) {
                System.out.println("There is no such column.");
            } else if (board[0][col] != '.') {
                System.out.println("That column is full.");
            } else {
                int row = ROWS - 1;
                while (board[row][col] != '.') row--;
                board[row][col] = player;
                moves++;
                show();
                if (won(player)) {
                    System.out.println("Player " + player + " wins!");
                    return;
                }
                player = player == 'X' ? 'O' : 'X';
            }
        }
        System.out.println("It's a draw.");
    }
}
