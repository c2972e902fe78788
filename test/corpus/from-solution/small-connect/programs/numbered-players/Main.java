import java.util.Scanner;

public class Main {
    static int[][] g = new int[3][4];
    static String[] mark = {" ", "X", "O"};

    static void print() {
        System.out.println("  1   2   3   4");
        System.out.println("+---+---+---+---+");
        for (int i = 0; i < 3; i++) {
            for (int j = 0; j < 4; j++) System.out.print("| " + mark[g[i][j]] + " ");
            System.out.println("|");
            System.out.println("+---+---+---+---+");
        }
    }

    static boolean check(int p) {
        for (int j = 0; j < 4; j++)
            if (g[0][j] == p && g[1][j] == p && g[2][j] == p) return true;
        for (int j = 0; j < 2; j++) {
            for (int i = 0; i < 3; i++)
                if (g[i][j] == p && g[i][j + 1] == p && g[i][j + 2] == p) return true;
            if (g[0][j] == p && g[1][j + 1] == p && g[2][j + 2] == p) return true;
            if (g[2][j] == p && g[1][j + 1] == p && g[0][j + 2] == p) return true;
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println("Welcome to Connect Three!");
        print();
        int p = 2, count = 0;
        do {
            p = 3 - p;
            System.out.println("Player " + p + " (" + mark[p] + "), enter a column:");
            int c = sc.nextInt();
            while (c < 1 || c > 4 || g[0][c - 1] != 0) {
                if (c < 1 || c > 4) System.out.println("Out of range. Enter a different column:");
                else System.out.println("Column " + c + " is filled up. Enter a different column:");
                c = sc.nextInt();
            }
            for (int i = 2; i >= 0; i--) {
                if (g[i][c - 1] == 0) {
                    g[i][c - 1] = p;
                    break;
                }
            }
            count++;
            print();
        } while (!check(p) && count < 12);
        if (check(p)) System.out.println("Player " + p + " (" + mark[p] + ") is the winner!");
        else System.out.println("The game ended in a tie.");
    }
}
