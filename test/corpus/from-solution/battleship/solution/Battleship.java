import java.util.Arrays;
import java.util.Random;
import java.util.Scanner;

public class Battleship {
    static final int SIZE = 4, LENGTH = 3, SHOTS = 10;

    static void show(char[][] board) {
        System.out.println("  1 2 3 4");
        for (int r = 0; r < SIZE; r++) {
            System.out.print(r + 1);
            for (char square : board[r]) System.out.print(" " + square);
            System.out.println();
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        char[][] board = new char[SIZE][SIZE];
        for (char[] row : board) Arrays.fill(row, '.');

        boolean across = random.nextInt(2) == 0;
        int top = 1 + random.nextInt(across ? SIZE : SIZE - LENGTH + 1);
        int left = 1 + random.nextInt(across ? SIZE - LENGTH + 1 : SIZE);
        int bottom = across ? top : top + LENGTH - 1;
        int right = across ? left + LENGTH - 1 : left;

        System.out.println("Welcome to Battleship!");
        int used = 0, hits = 0;
        while (used < SHOTS && hits < LENGTH) {
            show(board);
            System.out.println("Shots left: " + (SHOTS - used));
            System.out.print("Enter row and column: ");
            int r = in.nextInt();
            int c = in.nextInt();
            if (r < 1 || r > SIZE || c < 1 || c > SIZE) {
                System.out.println("That is off the board.");
            } else if (board[r - 1][c - 1] != '.') {
                System.out.println("You already tried that square.");
            } else {
                used++;
                if (r >= top && r <= bottom && c >= left && c <= right) {
                    hits++;
                    board[r - 1][c - 1] = 'X';
                    System.out.println("Hit!");
                } else {
                    board[r - 1][c - 1] = 'O';
                    System.out.println("Miss.");
                }
            }
        }
        if (hits == LENGTH) {
            System.out.println("You sank the ship in " + used + " shots!");
        } else {
            System.out.println("Out of shots. You lose.");
            System.out.printf("The ship was from row %d column %d to row %d column %d.%n", top, left, bottom, right);
        }
    }
}
