import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        Board board = new Board();
        String current = "X";
        String result = "The game ended in a tie.";
        int used = 0;
        System.out.println(board);
        while (used < 20) {
            System.out.println("Current player: " + current);
            System.out.println("Please enter a column number.");
            int c = Integer.parseInt(keyboard.nextLine().trim()) - 1;
            if (c < 0 || c >= 5) { System.out.println("Error: column must be between 1 and 5."); continue; }
            if (board.isFull(c)) { System.out.println("Error: the column is full."); continue; }
            board.drop(c, current);
            used++;
            System.out.println(board);
            if (board.hasFour(current)) { result = "Winner: " + current; break; }
            current = current.equals("X") ? "O" : "X";
        }
        System.out.println("=== GAME OVER ===");
        System.out.println("Total discs used: " + used);
        System.out.println(result);
    }
}

class Board {
    private String[][] cells = new String[4][5];
    private int[] height = new int[5];

    Board() { for (String[] r : cells) Arrays.fill(r, "."); }
    boolean isFull(int c) { return height[c] == 4; }
    void drop(int c, String s) { cells[3 - height[c]][c] = s; height[c]++; }

    boolean hasFour(String s) {
        String all = "";
        for (String[] r : cells) all += String.join("", r) + " ";
        for (int c = 0; c < 5; c++) all += cells[0][c] + cells[1][c] + cells[2][c] + cells[3][c] + " ";
        for (int c = 0; c < 2; c++) {
            all += cells[0][c] + cells[1][c+1] + cells[2][c+2] + cells[3][c+3] + " ";
            all += cells[3][c] + cells[2][c+1] + cells[1][c+2] + cells[0][c+3] + " ";
        }
        return all.contains(s + s + s + s);
    }

    public String toString() {
        String out = " 1 2 3 4 5\n";
        for (String[] r : cells) out += "|" + String.join("|", r) + "|\n";
        return out + "-----------";
    }
}
