import java.util.*;

public class CrapsGame
{
    static Random gen = new Random();

    static int toss()
    {
        int x = gen.nextInt(6) + 1, y = gen.nextInt(6) + 1;
        System.out.println("\t[" + x + "] [" + y + "]\tsum " + (x + y));
        return x + y;
    }

    public static void main(String[] args)
    {
        Scanner in = new Scanner(System.in);
        int balance = 1000, wins = 0, losses = 0;
        System.out.println("======== CRAPS ========");
        System.out.println("7 or 11 on the first roll wins. 2, 3 or 12 loses.");
        System.out.println("Anything else is your point, roll it again before a 7.");
        System.out.println("Balance: " + balance);
        for (int game = 1; ; game++)
        {
            System.out.println("\n--- Game " + game + " ---");
            System.out.print("Wager (1-" + balance + ")>> ");
            int wager = Integer.parseInt(in.nextLine().trim());
            while (!(wager >= 1 && wager <= balance))
            {
                System.out.print("That wager is not allowed, try again>> ");
                wager = Integer.parseInt(in.nextLine().trim());
            }
            int first = toss();
            int result = 0;
            if (first == 7 || first == 11) result = 1;
            else if (first < 4 || first == 12) result = -1;
            else System.out.println("Point set to " + first);
            while (result == 0)
            {
                int next = toss();
                if (next == first) result = 1;
                if (next == 7) result = -1;
            }
            balance += result * wager;
            if (result > 0) { wins++; System.out.println("Congratulations, you won!"); }
            else { losses++; System.out.println("Too bad, you lost."); }
            System.out.println("Balance: " + balance);
            if (balance == 0) { System.out.println("You are busted!"); break; }
            System.out.print("Would you like to play again (y/n)>> ");
            if (in.nextLine().startsWith("n")) break;
        }
        System.out.println("\nGames won: " + wins + "   Games lost: " + losses);
        System.out.println("Ending balance: " + balance);
    }
}
