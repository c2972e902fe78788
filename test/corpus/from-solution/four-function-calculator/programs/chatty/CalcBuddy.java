import java.text.DecimalFormat;
import java.util.Scanner;

public class CalcBuddy
{
    static Scanner scan = new Scanner(System.in);

    public static void main(String[] args)
    {
        System.out.println("Hello! I will be your calculator today.");
        System.out.println("I know 4 operations. Just dont ask me to divide by zero :)");
        String reply = "y";
        while (reply.equalsIgnoreCase("y"))
        {
            doOne();
            System.out.print("That was fun. Want to try one more (y/n)?  ");
            reply = scan.nextLine().trim();
        }
        System.out.println("Ok, have a great day!");
    }

    static void doOne()
    {
        DecimalFormat df = new DecimalFormat("0.###");
        System.out.print("\nWhat number should we start with?  ");
        double left = Double.parseDouble(scan.nextLine());
        System.out.print("Great, and which operation?  ");
        String op = scan.nextLine().trim();
        System.out.print("And the other number?  ");
        double right = Double.parseDouble(scan.nextLine());
        System.out.println("Let me think...");
        double total;
        String word;
        if (op.equals("+")) { total = left + right; word = "plus"; }
        else if (op.equals("-")) { total = left - right; word = "minus"; }
        else if (op.equals("*")) { total = left * right; word = "times"; }
        else
        {
            if (right == 0)
            {
                System.out.println("Sorry, nobody can divide by zero.");
                return;
            }
            total = left / right;
            word = "divided by";
        }
        System.out.println("I got " + df.format(total) + " for " + df.format(left) + " " + word + " " + df.format(right) + ".");
    }
}
