import java.util.Scanner;

public class ConnectFour {
    static char[][] board = new char[4][5];

    static void printBoard() {
        System.out.println("1 2 3 4 5");
        for (int i = 0; i < 4; i++) {
            for (int j = 0; j < 5; j++) System.out.print(board[i][j] + " ");
            System.out.println();
        }
    }

    static boolean is(int r, int c, char p) {
        return r >= 0 && r < 4 && c >= 0 && c < 5 && board[r][c] == p;
    }

    static boolean won(char p) {
        for (int r = 0; r < 4; r++) {
            for (int c = 0; c < 5; c++) {
                if (!is(r, c, p)) continue;
                if (is(r, c+1, p) && is(r, c+2, p) && is(r, c+3, p)) return true;
                if (is(r+1, c, p) && is(r+2, c, p) && is(r+3, c, p)) return true;
                if (is(r+1, c+1, p) && is(r+2, c+2, p) && is(r+3, c+3, p)) return true;
                if (is(r+1, c-1, p) && is(r+2, c-2, p) && is(r+3, c-3, p)) return true;
            }
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (char[] row : board) java.util.Arrays.fill(row, '.');
        System.out.println("Welcome to Connect Four!");
        printBoard();
        char player = 'X';
        int discs = 0;
        boolean over = false;
        while (!over) {
            System.out.print("Player " + player + ", choose a column: ");
            int col = in.nextInt();
            if (col < 1 || col > 5) {
                System.out.println("There is no such column.");
            } else if (board[0][col - 1] != '.') {
                System.out.println("That column is full.");
            } else {
                int r = 3;
                while (board[r][col - 1] != '.') r--;
                board[r][col - 1] = player;
                discs++;
                printBoard();
                if (won(player)) {
                    System.out.println("Player " + player + " wins!");
                    over = true;
                } else if (discs == 20) {
                    System.out.println("It is a draw.");
                    over = true;
                }
                player = player == 'X' ? 'O' : 'X';
            }
        }
        System.out.println("Discs played: " + discs);
    }
}
