import java.util.ArrayList;
import java.util.Random;
import java.util.Scanner;

public class TicTacToe {
    static char[][] cells = {{'1', '2', '3'}, {'4', '5', '6'}, {'7', '8', '9'}};
    static ArrayList<Integer> available = new ArrayList<>();

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        Random generator = new Random();
        for (int i = 1; i <= 9; i++) {
            available.add(i);
        }
        System.out.println("Let's play Tic-Tac-Toe!");
        printBoard();
        String result = "";
        while (result.isEmpty()) {
            System.out.println("Choose a square:");
            int choice = keyboard.nextInt();
            if (choice < 1 || choice > 9) {
                System.out.println("That square does not exist.");
            } else if (!available.contains(choice)) {
                System.out.println("That square is taken. Try again.");
            } else {
                place(choice, 'X');
                if (isWinner('X')) {
                    result = "You won the game!";
                } else if (available.isEmpty()) {
                    result = "It's a tie.";
                } else {
                    int reply = available.get(generator.nextInt(available.size()));
                    System.out.println("The computer chose square " + reply + ".");
                    place(reply, 'O');
                    if (isWinner('O')) {
                        result = "The computer won the game.";
                    }
                }
            }
        }
        System.out.println(result);
        System.out.println("Thanks for playing!");
    }

    static void place(int square, char mark) {
        cells[(square - 1) / 3][(square - 1) % 3] = mark;
        available.remove(Integer.valueOf(square));
        printBoard();
    }

    static void printBoard() {
        System.out.println("+---+---+---+");
        for (char[] row : cells) {
            System.out.println("| " + row[0] + " | " + row[1] + " | " + row[2] + " |");
            System.out.println("+---+---+---+");
        }
    }

    static boolean isWinner(char p) {
        for (int k = 0; k < 3; k++) {
            if (cells[k][0] == p && cells[k][1] == p && cells[k][2] == p) return true;
            if (cells[0][k] == p && cells[1][k] == p && cells[2][k] == p) return true;
        }
        return cells[1][1] == p
            && (cells[0][0] == p && cells[2][2] == p || cells[0][2] == p && cells[2][0] == p);
    }
}
