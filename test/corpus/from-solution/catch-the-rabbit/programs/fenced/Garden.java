import java.util.Scanner;
public class Garden {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int row = 0, col = 0, bRow = 2, bCol = 3, turn = 0;
        boolean caught = false;
        while (!caught && turn < 8) {
            turn++;
            System.out.println("Turn " + turn);
            System.out.println("+---------+");
            for (int i = 0; i < 3; i++) {
                System.out.print("| ");
                for (int j = 0; j < 4; j++) {
                    if (i == row && j == col) System.out.print("F ");
                    else if (i == bRow && j == bCol) System.out.print("R ");
                    else System.out.print(". ");
                }
                System.out.println("|");
            }
            System.out.println("+---------+");
            System.out.println("Enter w, a, s or d:");
            char c = in.next().charAt(0);
            while ("wasd".indexOf(c) < 0) {
                System.out.println("Invalid input. Enter w, a, s or d:");
                c = in.next().charAt(0);
            }
            if (c == 'w' && row != 0) row--;
            else if (c == 's' && row != 2) row++;
            else if (c == 'a' && col != 0) col--;
            else if (c == 'd' && col != 3) col++;
            else System.out.println("You can't walk through the fence!");
            caught = row == bRow && col == bCol;
            if (!caught) {
                int d = (int) (Math.random() * 4);
                if (d == 0 && bRow != 0) { bRow--; System.out.println("The rabbit jumped up."); }
                else if (d == 1 && bRow != 2) { bRow++; System.out.println("The rabbit jumped down."); }
                else if (d == 2 && bCol != 0) { bCol--; System.out.println("The rabbit jumped left."); }
                else if (d == 3 && bCol != 3) { bCol++; System.out.println("The rabbit jumped right."); }
                else System.out.println("The rabbit stayed where it was.");
                if (row == bRow && col == bCol) caught = true;
            }
        }
        if (caught) System.out.println("Congratulations, you caught it in " + turn + " moves!");
        else System.out.println("Out of moves. The rabbit escapes!");
    }
}
