import java.util.Random;
import java.util.Scanner;

public class HiLo
{
    static Scanner kb = new Scanner(System.in);
    static Random gen = new Random();

    public static int playGame(int gameNo)
    {
        int target = gen.nextInt(100) + 1;
        System.out.println("----- Game " + gameNo + " -----");
        for (int i = 1; ; i++)
        {
            System.out.println("Guess #" + i + " (1-100):");
            int guess = Integer.parseInt(kb.nextLine().trim());
            if (guess == target)
                return i;
            if (guess < target)
                System.out.println("Your guess is too low, go higher.");
            else
                System.out.println("Your guess is too high, go lower.");
            if (Math.abs(target - guess) <= 5)
                System.out.println("Hint: you are within 5 of it");
        }
    }

    public static void main(String[] args)
    {
        int total = 0, record = Integer.MAX_VALUE;
        boolean more = true;
        while (more)
        {
            total++;
            int used = playGame(total);
            System.out.println("Congradulations, you found it in " + used + (used == 1 ? " guess." : " guesses."));
            record = Math.min(record, used);
            System.out.println("Would you like to play another game? (y/n)");
            more = kb.nextLine().trim().equalsIgnoreCase("y");
        }
        System.out.println("===== RESULTS =====");
        System.out.println("Total games    = " + total);
        System.out.println("Fewest guesses = " + record);
    }
}
