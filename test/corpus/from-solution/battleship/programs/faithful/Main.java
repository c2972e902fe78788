import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        Random rand = new Random();
        boolean[][] ship = new boolean[5][5];
        boolean[][] tried = new boolean[5][5];
        int r1, c1, r2, c2;
        if (rand.nextInt(2) == 0) {
            r1 = rand.nextInt(4) + 1;
            c1 = rand.nextInt(2) + 1;
            r2 = r1;
            c2 = c1 + 2;
        } else {
            r1 = rand.nextInt(2) + 1;
            c1 = rand.nextInt(4) + 1;
            r2 = r1 + 2;
            c2 = c1;
        }
        ship[r1][c1] = true;
        ship[(r1 + r2) / 2][(c1 + c2) / 2] = true;
        ship[r2][c2] = true;

        System.out.println("Welcome to Battleship!");
        int shots = 10;
        int found = 0;
        while (shots > 0) {
            System.out.println("  1 2 3 4");
            for (int i = 1; i <= 4; i++) {
                String line = "" + i;
                for (int j = 1; j <= 4; j++) {
                    if (!tried[i][j]) line += " .";
                    else if (ship[i][j]) line += " X";
                    else line += " O";
                }
                System.out.println(line);
            }
            System.out.println("Shots left: " + shots);
            System.out.print("Enter row and column: ");
            int row = keyboard.nextInt();
            int col = keyboard.nextInt();
            if (row < 1 || col < 1 || row > 4 || col > 4) {
                System.out.println("That is off the board.");
                continue;
            }
            if (tried[row][col]) {
                System.out.println("You already tried that square.");
                continue;
            }
            tried[row][col] = true;
            shots--;
            if (ship[row][col]) {
                System.out.println("Hit!");
                found++;
            } else {
                System.out.println("Miss.");
            }
            if (found == 3) {
                System.out.println("You sank the ship in " + (10 - shots) + " shots!");
                return;
            }
        }
        System.out.println("Out of shots. You lose.");
        System.out.println("The ship was from row " + r1 + " column " + c1 + " to row " + r2 + " column " + c2 + ".");
    }
}
