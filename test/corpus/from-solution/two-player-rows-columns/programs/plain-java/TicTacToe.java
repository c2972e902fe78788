import java.util.Scanner;
public class TicTacToe {
    static char[][] g = {{'-', '-', '-'}, {'-', '-', '-'}, {'-', '-', '-'}};
    static void print() { for (char[] r : g) System.out.println(r[0] + " " + r[1] + " " + r[2]); }
    static boolean check(char p) {
        for (int i = 0; i < 3; i++) {
            if (g[i][0] == p && g[i][1] == p && g[i][2] == p) return true;
            if (g[0][i] == p && g[1][i] == p && g[2][i] == p) return true;
        }
        return g[1][1] == p && (g[0][0] == p && g[2][2] == p || g[0][2] == p && g[2][0] == p);
    }
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        print();
        int turn = 0;
        while (turn < 9) {
            char p = turn % 2 == 0 ? 'X' : 'O';
            System.out.print("Player " + p + ", enter row (1-3): ");
            int r = s.nextInt() - 1;
            System.out.print("Player " + p + ", enter column (1-3): ");
            int c = s.nextInt() - 1;
            if (r < 0 || r > 2 || c < 0 || c > 2) { System.out.println("Off the board."); continue; }
            if (g[r][c] != '-') { System.out.println("That cell is taken."); continue; }
            g[r][c] = p;
            print();
            if (check(p)) { System.out.println("Player " + p + " wins!"); return; }
            turn++;
        }
        System.out.println("It's a draw.");
    }
}
