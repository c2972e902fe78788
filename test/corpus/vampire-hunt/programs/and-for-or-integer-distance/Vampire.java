import java.util.*;

public class Vampire
{
    public static void main(String[] args)
    {
        Scanner console = new Scanner(System.in);
        int targetX = myRand(0, 9), targetY = myRand(0, 9);
        int guessX = -1, guessY = -1;

        System.out.print("Welcome to the vampire hunt game!\nWould you like to cheat? (1 for yes, 0 for no): ");
        if (console.nextInt() == 1)
        {
            System.out.println("Victim at " + targetX + " " + targetY);
        }
        int points = myRand(5, 10);
        System.out.println("You start with " + points + " blood points.\n");

        // keep going until the guess is right or we die
        while (guessX != targetX && guessY != targetY && points > 0)
        {
            System.out.print("Enter your target x and y-coordinates (both 0-9): ");
            guessX = console.nextInt();
            guessY = console.nextInt();
            double away = findDistance(guessX, guessY, targetX, targetY);
            System.out.printf("You are %.2f units from your victim.\n", away);
            if (away != 0)
            {
                int damage = myRand(0, 2);
                points -= damage;
                if (damage == 2)
                    System.out.println("You were hit by an arrow, ouch.");
                else if (damage == 1)
                    System.out.println("You were grazed by an arrow, oops.");
                if (points > 0)
                    System.out.println("You have " + points + " blood points.\n");
            }
        }
        if (points > 0)
            System.out.println("You bit your victim! S/he is now a vampire.");
        else
            System.out.println("Sorry, you were shot too many times; game over");
    }

    /*
       int myRand(int low, int high)
       Returns a random value in the range low..high
    */
    public static int myRand(int low, int high)
    {
        Random gen = new Random();
        return low + gen.nextInt(high - low + 1);
    }

    /*
       double findDistance(int x1, int y1, int x2, int y2)
       Returns the length of the line between two points
    */
    public static double findDistance(int x1, int y1, int x2, int y2)
    {
        int result = (int) Math.sqrt(Math.pow(x1 - x2, 2) + Math.pow(y1 - y2, 2));
        return result;
    }
}
