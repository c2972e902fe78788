import java.util.Scanner;

public class Game {
    static char[][] a = {".....".toCharArray(), ".....".toCharArray(), ".....".toCharArray(), ".....".toCharArray()};

    static void show() {
        for (char[] r : a) {
            for (char c : r) System.out.print(" " + c);
            System.out.println();
        }
    }

    static boolean place(int c, char p) {
        for (int r = 3; r >= 0; r--)
            if (a[r][c] == '.') { a[r][c] = p; return true; }
        return false;
    }

    static boolean check(char p) {
        int[] dr = {0, 1, 1, 1}, dc = {1, 0, 1, -1};
        for (int r = 0; r < 4; r++)
            for (int c = 0; c < 5; c++)
                for (int d = 0; d < 4; d++) {
                    int n = 0, y = r, x = c;
                    while (y < 4 && x >= 0 && x < 5 && a[y][x] == p) { n++; y += dr[d]; x += dc[d]; }
                    if (n >= 4) return true;
                }
        return false;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        char p = 'X';
        int discs = 0;
        show();
        while (true) {
            System.out.print("Your move " + p + ". Column? ");
            int c = sc.nextInt();
            if (c < 1 || c > 5) { System.out.println("No such column."); continue; }
            if (place(c - 1, p)) {
                discs++;
                show();
                if (check(p)) { System.out.println(p + " wins!"); break; }
                if (discs == 20) { System.out.println("Its a draw!"); break; }
            } else {
                System.out.println("Sorry that column is full.");
            }
            if (p == 'X') p = 'O'; else p = 'X';
        }
        System.out.println("Discs: " + discs);
    }
}
