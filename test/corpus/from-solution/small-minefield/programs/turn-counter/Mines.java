import java.util.*;
public class Mines {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int[][] m = new int[4][4];
        char[][] g = new char[4][4];
        for (char[] row : g) Arrays.fill(row, '#');
        for (int i = 0; i < 3; i++) {
            int x = (int) (Math.random() * 4), y = (int) (Math.random() * 4);
            if (m[y][x] == 1) i--;
            m[y][x] = 1;
        }
        System.out.println("Lets play minesweeper!\nNumbers tell you how many mines are touching a tile.");
        int move = 1;
        while (move <= 13) {
            System.out.println("\n--- Move " + move + " ---");
            for (char[] row : g) System.out.println(Arrays.toString(row));
            System.out.print("Row number: ");
            int y = input.nextInt() - 1;
            System.out.print("Column number: ");
            int x = input.nextInt() - 1;
            if (x < 0 || x > 3 || y < 0 || y > 3) { System.out.println("That tile doesnt exist."); continue; }
            if (g[y][x] != '#') { System.out.println("Tile is revealed already."); continue; }
            if (m[y][x] == 1) break;
            g[y][x] = '0';
            for (int a = y - 1; a < y + 2; a++)
                for (int b = x - 1; b < x + 2; b++)
                    if (a >= 0 && b >= 0 && a < 4 && b < 4) g[y][x] += m[a][b];
            move++;
        }
        for (int a = 0; a < 4; a++) {
            for (int b = 0; b < 4; b++) if (m[a][b] == 1) g[a][b] = '*';
            System.out.println(Arrays.toString(g[a]));
        }
        System.out.println(move > 13 ? "You beat the game!" : "Sorry, you blew up. You lose!");
        System.out.println("Thanks for playing");
    }
}
