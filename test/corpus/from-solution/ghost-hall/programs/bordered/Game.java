import java.util.Scanner;

public class Game {
    static int row = 0, col = 0, gRow = 0, gCol = 3;

    static void printBoard() {
        System.out.println("+---------+");
        for (int i = 0; i < 3; i++) {
            String line = "| ";
            for (int j = 0; j < 4; j++)
                line += i == gRow && j == gCol ? "G " : i == row && j == col ? "P " : i == 2 && j == 3 ? "E " : ". ";
            System.out.println(line + "|");
        }
        System.out.println("+---------+");
    }

    static void moveGhost() {
        double x = Math.random();
        if (x < 0.25 && gRow > 0) gRow--;
        else if (x >= 0.25 && x < 0.5 && gRow < 2) gRow++;
        else if (x >= 0.5 && x < 0.75 && gCol > 0) gCol--;
        else if (x >= 0.75 && gCol < 3) gCol++;
        else moveGhost();
    }

    static boolean caught() { return row == gRow && col == gCol; }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int turn = 0;
        boolean out = false;
        while (turn < 10 && !out && !caught()) {
            System.out.println("Turn " + ++turn);
            printBoard();
            System.out.println("Enter w, a, s or d:");
            String m = input.next();
            if (m.equals("w") && row > 0) row--;
            else if (m.equals("s") && row < 2) row++;
            else if (m.equals("a") && col > 0) col--;
            else if (m.equals("d") && col < 3) col++;
            else System.out.println("You cant go that way");
            if (caught()) break;
            if (row == 2 && col == 3) out = true;
            else moveGhost();
        }
        System.out.println("You took " + turn + " turns.");
        System.out.println(out ? "You found the exit, you win!" : caught() ? "Caught by the ghost. GAME OVER" : "Out of candle. GAME OVER");
    }
}
