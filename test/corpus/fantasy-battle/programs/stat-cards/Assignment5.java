/* Model-written sample
 * Game program
 */
import java.util.ArrayList;
import java.util.Scanner;

public class Assignment5
{
    static Scanner stdin = new Scanner(System.in);

    public static void main(String args[])
    {
        ArrayList<Creature> team = new ArrayList<Creature>();
        boolean adding = true, gameOver = false;
        int cur = 0, attacks = 0;
        String entry;

        System.out.println("FANTASY ROLE PLAYING GAME\n");
        while(adding)
        {
            System.out.print("Enter a name or QUIT to stop adding players: ");
            entry = stdin.nextLine();
            if(entry.toUpperCase().equals("QUIT"))
            {
                adding = false;
            }
            else
            {
                Creature temp = new Creature();
                temp.init(entry, speciesMenu(), (int)(Math.random() * 50 + 45), (int)(Math.random() * 10 + 11));
                team.add(temp);
            }
        }//end while

        printCards(team);
        while(team.size() > 1 && !gameOver)
        {
            System.out.println("Player " + team.get(cur).getName() + " is up.");
            System.out.println("A - Attack\nP - Pass\nQ - Quit (ends the game for everyone)");
            System.out.print("Enter option: ");
            entry = stdin.nextLine().toUpperCase();
            if(entry.equals("Q"))
            {
                gameOver = true;
            }
            else if(entry.equals("A"))
            {
                int opp = cur;
                while(opp == cur)
                {
                    System.out.print("Enter the opponent's name: ");
                    String oppName = stdin.nextLine();
                    for(int i = 0; i < team.size(); i++)
                    {
                        if(team.get(i).isNamed(oppName))
                        {
                            opp = i;
                        }
                    }
                }
                team.get(opp).Damage(team.get(cur).getDamage());
                attacks++;
                if(team.get(opp).isDead())
                {
                    System.out.println("Player " + team.remove(opp).getName() + " has no strength left and is removed from the game.");
                    if(opp < cur)
                    {
                        cur -= 1;
                    }
                }
                printCards(team);
                cur = (cur + 1) % team.size();
            }
            else if(entry.equals("P"))
            {
                cur = (cur + 1) % team.size();
            }
            else
            {
                System.out.println("ERROR - invalid option");
            }
        }//end while

        if(team.size() == 1)
        {
            System.out.println("Player " + team.get(0).getName() + " is the winner!");
        }
        System.out.println("Game ended after " + attacks + " attack(s).");
    }//end main

    public static String speciesMenu()
    {
        String result = "";
        do
        {
            System.out.println("B - Balrog\nC - Cyberdemon\nE - Elf\nH - Human");
            System.out.print("Enter species letter: ");
            String s = stdin.nextLine().toUpperCase();
            if(s.equals("B")) result = "Balrog";
            else if(s.equals("C")) result = "Cyberdemon";
            else if(s.equals("E")) result = "Elf";
            else if(s.equals("H")) result = "Human";
            else System.out.println("ERROR - invalid species");
        } while(result.length() == 0);
        return result;
    }//end speciesMenu

    public static void printCards(ArrayList<Creature> team)
    {
        for(int i = 0; i < team.size(); i++)
        {
            System.out.println("");
            System.out.println("Name:       " + team.get(i).getName());
            System.out.println("Species:    " + team.get(i).getSpecies());
            System.out.println("Strength:   " + team.get(i).getStrength());
            System.out.println("Hit points: " + team.get(i).getHitPoints());
        }
        System.out.println("");
    }//end printCards
}//end class
