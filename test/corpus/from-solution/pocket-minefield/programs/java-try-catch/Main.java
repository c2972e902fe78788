import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Random rand = new Random();
        boolean[][] bomb = new boolean[4][4];
        char[][] b = new char[4][4];
        for (char[] row : b) Arrays.fill(row, 'X');
        for (int i = 0; i < 3; i++) {
            int x = rand.nextInt(4), y = rand.nextInt(4);
            if (bomb[x][y]) i--;
            bomb[x][y] = true;
        }
        printBoard(b);
        int points = 0;
        boolean gameOver = false;
        while (!gameOver) {
            System.out.print("Please enter a row and a column: ");
            int x = sc.nextInt() - 1;
            int y = sc.nextInt() - 1;
            while (x < 0 || x > 3 || y < 0 || y > 3 || b[x][y] != 'X') {
                System.out.print("That cell is out of range or already uncovered. Pick another: ");
                x = sc.nextInt() - 1;
                y = sc.nextInt() - 1;
            }
            if (bomb[x][y] == true) {
                gameOver = true;
            } else {
                int n = 0;
                for (int i = x-1; i <= x+1; i++) {
                    for (int j = y-1; j <= y+1; j++) {
                        try {
                            if (bomb[i][j]) n++;
                        } catch (Exception e) {
                            // edge of board
                        }
                    }
                }
                b[x][y] = (char) ('0' + n);
                points++;
                printBoard(b);
                if (points == 5) gameOver = true;
            }
        }
        for (int i = 0; i < 4; i++) for (int j = 0; j < 4; j++) if (bomb[i][j]) b[i][j] = '*';
        System.out.println("GAME OVER");
        printBoard(b);
        System.out.println("You uncovered " + points + " safe cells and " + (points == 5 ? "won." : "lost."));
    }

    public static void printBoard(char[][] b) {
        for (int i = 0; i < 4; i++) {
            for (int j = 0; j < 4; j++) System.out.print(b[i][j] + "\t");
            System.out.println();
        }
        System.out.println();
    }
}
