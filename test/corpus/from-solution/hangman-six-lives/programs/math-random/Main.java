import java.util.Scanner;

public class Main
{
    public static void main(String[] args)
    {
        Scanner kb = new Scanner(System.in);
        String secret;
        int n = (int)(Math.random() * 6) + 1;
        if (n == 1) secret = "apple";
        else if (n == 2) secret = "letter";
        else if (n == 3) secret = "street";
        else if (n == 4) secret = "pasta";
        else if (n == 5) secret = "teapot";
        else secret = "parrot";
        String blanks = secret.replaceAll(".", "_");
        String old = "";
        int misses = 0;
        while (misses < 6 && !blanks.equals(secret))
        {
            System.out.println("-----------------------");
            System.out.println("The word is " + blanks);
            System.out.print("(" + (6 - misses) + " lives) Next guess: ");
            String g = kb.next().toLowerCase();
            if (old.contains(g))
                System.out.println("You have guessed " + g + " already");
            else if (secret.contains(g))
            {
                System.out.println("Right");
                for (int i = 0; i < secret.length(); i++)
                    if (secret.substring(i, i + 1).equals(g))
                        blanks = blanks.substring(0, i) + g + blanks.substring(i + 1);
            }
            else
            {
                System.out.println("Wrong");
                misses++;
            }
            old += g;
        }
        if (misses == 6) System.out.println("Sorry you lost, it was " + secret);
        else System.out.println("Well done you won, it was " + secret);
    }
}
