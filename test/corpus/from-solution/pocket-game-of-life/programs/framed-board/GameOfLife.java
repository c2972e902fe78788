import java.util.Scanner;

public class GameOfLife {
    static boolean[][] grid = new boolean[5][6];

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        System.out.println("Welcome to the Game of Life");
        System.out.print("How many cells are alive at the start? ");
        int num = kb.nextInt();
        for (int i = 0; i < num; i++) {
            System.out.print("Position: ");
            int r = kb.nextInt();
            int c = kb.nextInt();
            grid[r-1][c-1] = true;
        }
        System.out.print("How many generations should I simulate? ");
        int gens = kb.nextInt();
        int living = draw(0);
        for (int i = 1; i <= gens && living > 0; i++) {
            update();
            living = draw(i);
        }
        if (living == 0) System.out.println("The colony died out!");
        System.out.println("Simulation finished.");
    }

    static int draw(int g) {
        int total = 0;
        System.out.println("Generation #" + g);
        System.out.println("+------+");
        for (boolean[] row : grid) {
            String s = "|";
            for (boolean b : row) {
                if (b) { s += "O"; total++; }
                else s += ".";
            }
            System.out.println(s + "|");
        }
        System.out.println("+------+");
        System.out.println("Population: " + total);
        return total;
    }

    static void update() {
        boolean[][] future = new boolean[5][6];
        for (int r = 0; r < 5; r++)
            for (int c = 0; c < 6; c++) {
                int n = 0;
                for (int i = -1; i <= 1; i++)
                    for (int j = -1; j <= 1; j++) {
                        try {
                            if (grid[r+i][c+j]) n++;
                        } catch (ArrayIndexOutOfBoundsException e) { }
                    }
                if (grid[r][c]) n--;
                future[r][c] = (n == 3) || (grid[r][c] && n == 2);
            }
        grid = future;
    }
}
