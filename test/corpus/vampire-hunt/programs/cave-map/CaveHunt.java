/* Model-written sample
   Vampire hunt game. Extra: draws the cave so you can see where you already looked. */

import java.util.Random;
import java.util.Scanner;

public class CaveHunt
{
    static final int SIZE = 10;
    static Random rng = new Random();

    public static void main(String[] args)
    {
        Scanner reader = new Scanner(System.in);
        boolean[][] searched = new boolean[SIZE][SIZE];
        int hideX = myRand(0, SIZE - 1);
        int hideY = myRand(0, SIZE - 1);

        System.out.println("Welcome to the cave, vampire.");
        System.out.println("Squares you have tried are marked with an X.");
        System.out.print("Want to see where the victim is? (1 yes / 0 no): ");
        int peek = reader.nextInt();
        if (peek == 1)
            System.out.println("The victim is hiding at x = " + hideX + ", y = " + hideY);

        int life = myRand(5, 10);
        System.out.println("You begin the hunt with " + life + " blood points.");

        int state = 0; // 0 = still going, 1 = won, 2 = lost
        while (state == 0)
        {
            drawCave(searched);
            System.out.print("Pick a square to search (x then y): ");
            int col = reader.nextInt();
            int row = reader.nextInt();
            if (col < 0 || col >= SIZE || row < 0 || row >= SIZE)
            {
                System.out.println("That is outside the cave!");
                continue;
            }
            searched[row][col] = true;

            System.out.printf("The victim is %.2f squares from here.\n", findDistance(col, row, hideX, hideY));
            if (col == hideX && row == hideY)
            {
                state = 1;
                continue;
            }

            int arrow = myRand(0, 2);
            life -= arrow;
            if (arrow == 2)
                System.out.println("You got hit by an arrow!");
            else if (arrow == 1)
                System.out.println("An arrow scratched you.");
            else
                System.out.println("You dodged an arrow.");

            if (life <= 0)
                state = 2;
            else
                System.out.println("Blood points left: " + life);
        }

        if (state == 1)
            System.out.println("CHOMP! You caught your victim.");
        else
            System.out.println("You ran out of blood. GAME OVER");
    }

    /* void drawCave(boolean[][] searched)
       Prints the grid with row and column numbers. */
    static void drawCave(boolean[][] searched)
    {
        System.out.println("\n  0 1 2 3 4 5 6 7 8 9");
        for (int r = 0; r < SIZE; r++)
        {
            String line = "" + r;
            for (int c = 0; c < SIZE; c++)
                line += searched[r][c] ? " X" : " .";
            System.out.println(line);
        }
    }

    /* int myRand(int low, int high)
       Returns any integer from low to high with the same chance. */
    static int myRand(int low, int high)
    {
        return rng.nextInt(high - low + 1) + low;
    }

    /* double findDistance(int x1, int y1, int x2, int y2)
       Returns the distance between two squares. */
    static double findDistance(int x1, int y1, int x2, int y2)
    {
        double sum = Math.pow(x1 - x2, 2) + Math.pow(y1 - y2, 2);
        return Math.sqrt(sum);
    }
}
