import java.util.Scanner;

public class Game {
    static char[][] b = {"----".toCharArray(), "----".toCharArray(), "----".toCharArray()};

    static void show() {
        for (char[] r : b) System.out.println(r[0] + " " + r[1] + " " + r[2] + " " + r[3]);
    }

    static boolean win(char p) {
        for (int r = 0; r < 3; r++)
            if (b[r][1] == p && b[r][2] == p && (b[r][0] == p || b[r][3] == p)) return true;
        for (int c = 0; c < 4; c++)
            if (b[0][c] == p && b[1][c] == p && b[2][c] == p) return true;
        for (int c = 1; c < 3; c++)
            if (b[1][c] == p && (b[0][c-1] == p && b[2][c+1] == p || b[0][c+1] == p && b[2][c-1] == p)) return true;
        return false;
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        char p = 'X';
        int pieces = 0;
        show();
        while (pieces < 12) {
            System.out.print(p + ", which column? ");
            int c = s.nextInt() - 1;
            if (c < 0 || c > 3) {
                System.out.println("Invalid column.");
                continue;
            }
            int r = 2;
            while (r >= 0 && b[r][c] != '-') r--;
            if (r < 0) {
                System.out.println("That column is already full.");
            } else {
                b[r][c] = p;
                pieces++;
                show();
            }
            if (win(p)) {
                System.out.println(p + " has won the game!");
                return;
            }
            p = p == 'X' ? 'O' : 'X';
        }
        System.out.println("Tie game.");
    }
}
