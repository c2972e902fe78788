import java.util.Random;
import java.util.Scanner;

public class BitGrid
{
    static boolean[][] grid;

    static int countRow(int r)
    {
        int k = 0;
        for (boolean b : grid[r]) if (b) k++;
        return k;
    }
    static int countCol(int c)
    {
        int k = 0;
        for (boolean[] row : grid) if (row[c]) k++;
        return k;
    }

    public static void main(String[] args)
    {
        Scanner s = new Scanner(System.in);
        Random rnd = new Random();
        System.out.println("How many rows?");
        int rows = s.nextInt();
        System.out.println("How many columns?");
        int cols = s.nextInt();
        grid = new boolean[rows][cols];
        System.out.println("Here is your " + rows + "x" + cols + " matrix:\n");
        for (int r = 0; r < rows; r++)
        {
            for (int c = 0; c < cols; c++)
            {
                grid[r][c] = rnd.nextBoolean();
                if (grid[r][c] == true) System.out.print("  1");
                else System.out.print("  0");
            }
            System.out.println("");
        }
        int total = 0, bestR = 0, bestC = 0;
        for (int r = 0; r < rows; r++)
        {
            total += countRow(r);
            if (countRow(r) > countRow(bestR)) bestR = r;
        }
        for (int c = 0; c < cols; c++)
            if (countCol(c) > countCol(bestC)) bestC = c;

        System.out.println("\nI counted " + total + " ones.");
        System.out.println("The most ones in a row is " + countRow(bestR) + ", in row " + bestR + ".");
        System.out.println("The most ones in a column is " + countCol(bestC) + ", in column " + bestC + ".");
    }
}
