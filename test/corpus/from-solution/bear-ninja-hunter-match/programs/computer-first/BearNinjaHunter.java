import java.util.Scanner;

public class BearNinjaHunter
{
    public static void main(String[] args)
    {
        Scanner in = new Scanner(System.in);
        int pWins = 0, cWins = 0, round = 1;
        System.out.println("Enter the number of wins needed:");
        int max = in.nextInt();
        while(max < 1 || max > 3)
        {
            System.out.println("Invalid, must be 1-3. Enter the number of wins needed:");
            max = in.nextInt();
        }
        while(pWins < max && cWins < max)
        {
            System.out.println("--- Round " + round + " ---");
            System.out.println("Enter B, N or H:");
            String p = in.next().toUpperCase();
            while(!p.equals("B") && !p.equals("N") && !p.equals("H"))
            {
                System.out.println("Invalid letter. Enter B, N or H:");
                p = in.next().toUpperCase();
            }
            double r = Math.random();
            String c;
            if(r < 1.0/3) c = "BEAR";
            else if(r < 2.0/3) c = "NINJA";
            else c = "HUNTER";
            System.out.println("Computer played: " + c);

            if(c.startsWith(p))
                System.out.println("Its a draw");
            else if((p.equals("B") && c.equals("NINJA")) || (p.equals("N") && c.equals("HUNTER")) || (p.equals("H") && c.equals("BEAR")))
            {
                System.out.println("Player wins this round");
                pWins++;
            }
            else
            {
                System.out.println("Computer wins this round");
                cWins++;
            }
            System.out.println("Computer " + cWins + " - Player " + pWins);
            round++;
        }
        if(cWins > pWins) System.out.println("The match goes to the Computer.");
        else System.out.println("The match goes to the Player.");
    }
}
