import java.util.Scanner;

public class Grid {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int n = 0;
        boolean ok = false;
        while (!ok) {
            System.out.println("Give a size:");
            n = Integer.valueOf(s.nextLine().trim());
            if (n >= 1 && n <= 12) ok = true;
            else System.out.println("No good. Only 1-12 works.");
        }
        int[][] t = new int[n][n];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) t[i][j] = (i + 1) * (j + 1);
        for (int[] row : t) {
            for (int x : row) System.out.printf("%6d", x);
            System.out.println("\n");
        }
    }
}
