import java.util.Scanner;

public class BirdCage
{
    public static int roll()
    {
        return (int)(Math.random() * 6) + 1;
    }

    public static void main(String[] args)
    {
        Scanner reader = new Scanner(System.in);
        int bank = 100;
        int rounds = 0, won = 0;
        System.out.println("You begin with $" + bank);

        while (bank > 0)
        {
            System.out.println("Place your bet, or 0 to cash out:");
            int bet = reader.nextInt();
            if (bet == 0) break;
            if (bet < 0 || bet > bank)
            {
                System.out.println("Illegal bet.");
                continue;
            }
            System.out.println("Choose a number between 1 and 6:");
            int guess = reader.nextInt();
            while (guess < 1 || guess > 6)
            {
                System.out.println("Illegal number. Choose again:");
                guess = reader.nextInt();
            }
            int count = 0;
            System.out.print("Rolled: ");
            for (int i = 0; i < 3; i++)
            {
                int d = roll();
                System.out.print("[" + d + "] ");
                if (d == guess) count++;
            }
            System.out.println();
            System.out.println("count = " + count);
            rounds++;
            if (count == 3) count = 5;
            if (count == 0)
            {
                bank -= bet;
                System.out.println("Sorry you lost $" + bet + " and now have $" + bank);
            }
            else
            {
                bank += bet * count;
                won++;
                System.out.println("Congradulations you won $" + bet * count + " and now have $" + bank);
            }
        }
        if (bank == 0) System.out.println("You ran out of money!");
        System.out.println("You played " + rounds + " rounds and won " + won + " of them.");
        System.out.println("You finished with $" + bank);
    }
}
