import java.util.Scanner;
public class LifeGame {
    public static int neighbors(char[][] b, int r, int c) {
        int n = 0;
        for (int i = r - 1; i <= r + 1; i++)
            for (int j = c - 1; j <= c + 1; j++)
                if (i > 0 && i < 5 && j >= 0 && j < 6 && !(i == r && j == c) && b[i][j] == 'O')
                    n++;
        return n;
    }
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        char[][] b = new char[5][];
        for (int i = 0; i < 5; i++) b[i] = "......".toCharArray();
        System.out.print("Number of cells: ");
        int k = sc.nextInt();
        while (k > 0) {
            System.out.print("Row Column: ");
            b[sc.nextInt() - 1][sc.nextInt() - 1] = 'O';
            k--;
        }
        System.out.print("Number of generations: ");
        int gens = sc.nextInt();
        for (int g = 0; g <= gens; g++) {
            System.out.println("-- Generation " + g + " --");
            int alive = 0;
            char[][] nb = new char[5][6];
            for (int r = 0; r < 5; r++) {
                System.out.println(new String(b[r]));
                for (int c = 0; c < 6; c++) {
                    if (b[r][c] == 'O') alive++;
                    int n = neighbors(b, r, c);
                    if (n == 3) nb[r][c] = 'O';
                    else if (n == 2) nb[r][c] = b[r][c];
                    else nb[r][c] = '.';
                }
            }
            System.out.println("Cells alive: " + alive);
            if (alive == 0) {
                System.out.println("Colony has died out.");
                return;
            }
            b = nb;
        }
    }
}
