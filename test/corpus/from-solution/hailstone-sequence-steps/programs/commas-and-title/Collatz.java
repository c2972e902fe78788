import java.util.Scanner;
public class Collatz
{
    public static void main(String[] args)
    {
        Scanner keyboard = new Scanner(System.in);
        System.out.println("Hailstone Sequence Generator");
        System.out.println("What number should I start with?");
        int num = keyboard.nextInt();
        if (num > 0)
        {
            String out = "" + num;
            int i;
            for (i = 0; num != 1; i++)
            {
                if (num % 2 == 0) num = num / 2;
                else num = num * 3 + 1;
                out = out + ", " + num;
            }
            System.out.println("Sequence: " + out);
            System.out.println("Terminated after " + i + " steps.");
        }
        else
            System.out.println("ERROR - bad starting value");
        System.out.println("Goodbye");
    }
}
