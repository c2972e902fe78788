import java.util.Scanner;

public class Connect {
    static char[][] grid = {"____".toCharArray(), "____".toCharArray(), "____".toCharArray()};

    static int run(int r, int c, int dr, int dc) {
        int n = 0, y = r + dr, x = c + dc;
        while (y >= 0 && y < 3 && x >= 0 && x < 4 && grid[y][x] == grid[r][c]) {
            n++;
            y += dr;
            x += dc;
        }
        return n;
    }

    static void display() {
        for (int r = 2; r >= 0; r--) {
            for (char ch : grid[r]) System.out.print(ch + " ");
            System.out.println();
        }
        System.out.println();
    }

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        int[] height = new int[4];
        int moves = 0;
        display();
        while (true) {
            char p = moves % 2 == 0 ? 'X' : 'O';
            System.out.print(p + " to move: ");
            int c = Integer.parseInt(keyboard.nextLine().trim()) - 1;
            if (c < 0 || c > 3) {
                System.out.println("That is off the board.");
                continue;
            }
            if (height[c] == 3) {
                System.out.println("That one is already full.");
                continue;
            }
            int r = height[c]++;
            grid[r][c] = p;
            moves++;
            System.out.println(p + " drops a piece in column " + (c + 1) + ".");
            display();
            if (run(r, c, 0, 1) + run(r, c, 0, -1) >= 2 || run(r, c, -1, 0) >= 2
                    || run(r, c, 1, 1) + run(r, c, -1, -1) >= 2 || run(r, c, 1, -1) + run(r, c, -1, 1) >= 2) {
                System.out.println(p + " won after " + moves + " moves.");
                break;
            }
            if (moves == 12) {
                System.out.println("Draw. No moves are left.");
                break;
            }
        }
    }
}
