import java.util.Random;
import java.util.Scanner;

public class PrizeGame
{
    public static void main(String[] args)
    {
        Scanner keyboard = new Scanner(System.in);
        int prize = new Random().nextInt(15) + 1;

        for (int i = 1; i <= 5; i++)
        {
            System.out.print("Choose a locker from 1-15: ");
            int pick = keyboard.nextInt();
            if (pick < 1 || pick > 15)
            {
                System.out.println("That locker does not exist.");
                continue; //ask again
            }
            int howFar = Math.abs(prize - pick);
            if (howFar == 0)
            {
                System.out.println("You win! That took " + i + " tries.");
                System.exit(0);
            }
            else if (howFar < 3) System.out.println("Thats hot.");
            else if (howFar < 6) System.out.println("Thats warm.");
            else System.out.println("Thats cold.");
        }
        System.out.println("You ran out of tries. The prize was in locker " + prize + ".");
    }
}
