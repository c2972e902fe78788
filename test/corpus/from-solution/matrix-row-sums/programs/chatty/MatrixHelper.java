import java.util.Scanner;

public class MatrixHelper
{
    static Scanner keyboard = new Scanner(System.in);

    public static int ask(String question)
    {
        System.out.print(question + " >> ");
        return Integer.parseInt(keyboard.nextLine().trim());
    }

    public static void main(String[] args)
    {
        System.out.println("*** Welcome to my Lab 8 program! ***");
        int height = ask("Please tell me how many rows (2-4)");
        int width = ask("Thanks! And how many columns (2-4)");
        System.out.println("Ok, thats a " + height + "x" + width + " matrix. Negatives are allowed!");
        int[][] grid = new int[height][width];
        for (int y = 0; y < height; y++)
        {
            System.out.println("Lets fill in row #" + (y + 1));
            for (int x = 0; x < width; x++)
                grid[y][x] = ask("  Next number");
        }

        System.out.println("\nHere is what you gave me:");
        for (int y = 0; y < height; y++)
        {
            String line = "| ";
            for (int x = 0; x < width; x++)
                line += grid[y][x] + " | ";
            System.out.println(line);
        }
        int everything = 0;
        for (int y = 0; y < height; y++)
        {
            int total = 0;
            for (int x = 0; x < width; x++)
                total += grid[y][x];
            everything += total;
            System.out.println("Row #" + (y + 1) + " adds up to " + total + ".");
        }
        for (int x = 0; x < width; x++)
        {
            int total = 0;
            for (int y = 0; y < height; y++)
                total += grid[y][x];
            System.out.println("Column #" + (x + 1) + " adds up to " + total + ".");
        }
        System.out.println("Just for fun, all the numbers together make " + everything + "!");
        System.out.println("\nAnd here it is transposed:");
        for (int x = 0; x < width; x++)
        {
            String line = "| ";
            for (int y = 0; y < height; y++)
                line += grid[y][x] + " | ";
            System.out.println(line);
        }
        System.out.println("Have a nice day :)");
    }
}
