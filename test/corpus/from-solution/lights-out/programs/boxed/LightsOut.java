import java.util.Scanner;

public class LightsOut {
    static boolean[][] b = new boolean[3][3];

    static void flip(int r, int c) {
        b[r][c] = !b[r][c];
        if (r > 0) b[r - 1][c] = !b[r - 1][c];
        if (r < 2) b[r + 1][c] = !b[r + 1][c];
        if (c > 0) b[r][c - 1] = !b[r][c - 1];
        if (c < 2) b[r][c + 1] = !b[r][c + 1];
    }

    static void print() {
        System.out.println("+---+---+---+");
        for (boolean[] row : b) {
            for (boolean x : row) System.out.print(x ? "| O " : "| . ");
            System.out.println("|\n+---+---+---+");
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int i = 0; i < 3; i++) flip((int) (Math.random() * 3), (int) (Math.random() * 3));
        print();
        for (int move = 1; move <= 10; move++) {
            System.out.print("Move " + move + " (row col): ");
            int r = in.nextInt(), c = in.nextInt();
            if (r < 1 || c < 1 || r > 3 || c > 3) {
                System.out.println("Out of bounds!");
                move--;
                continue;
            }
            flip(r - 1, c - 1);
            print();
            int n = 0;
            for (boolean[] row : b) for (boolean x : row) if (x) n++;
            System.out.println("Number of lit bulbs = " + n);
            if (n == 0) {
                System.out.println("WINNER! Moves taken: " + move);
                return;
            }
        }
        System.out.println("GAME OVER, you lose");
    }
}
