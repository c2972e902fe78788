import java.util.Scanner;

public class ConnectFour {
    static char[][] grid = new char[4][5];

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int r = 0; r < 4; r++)
            for (int c = 0; c < 5; c++) grid[r][c] = ' ';
        char player = 'X';
        int turn = 0;
        boolean winner = false;
        display();
        while (!winner && turn < 20) {
            System.out.print(player + "'s turn. Column: ");
            int play = in.nextInt() - 1;
            if (play < 0 || play > 4 || grid[0][play] != ' ') {
                System.out.println("You can't go there");
                continue;
            }
            int r = 3;
            while (grid[r][play] != ' ') r--;
            grid[r][play] = player;
            display();
            turn++;
            winner = isWinner(player);
            if (!winner) player = player == 'X' ? 'O' : 'X';
        }
        if (winner) System.out.println(player + " won");
        else System.out.println("Tie game");
    }

    static void display() {
        System.out.println(" 1 2 3 4 5");
        for (int r = 0; r < 4; r++) {
            System.out.print("|");
            for (int c = 0; c < 5; c++) System.out.print(grid[r][c] + "|");
            System.out.println();
        }
        System.out.println("-----------");
    }

    static boolean isWinner(char p) {
        for (int r = 0; r < 4; r++)
            for (int c = 0; c < 2; c++)
                if (grid[r][c] == p && grid[r][c+1] == p && grid[r][c+2] == p && grid[r][c+3] == p) return true;
        for (int c = 0; c < 5; c++)
            if (grid[0][c] == p && grid[1][c] == p && grid[2][c] == p && grid[3][c] == p) return true;
        for (int c = 0; c < 2; c++) {
            if (grid[0][c] == p && grid[1][c+1] == p && grid[2][c+2] == p && grid[3][c+3] == p) return true;
            if (grid[3][c] == p && grid[2][c+1] == p && grid[1][c+2] == p && grid[0][c+3] == p) return true;
        }
        return false;
    }
}
