import java.util.ArrayList;
import java.util.Random;
import java.util.Scanner;

/**
 * Plays the fantasy game.
 * Author: (name)
 */
public class FantasyGame
{
    static Scanner keyboard = new Scanner(System.in);
    static ArrayList<Creature> players = new ArrayList<Creature>();

    public static void main(String[] args)
    {
        System.out.println("Welcome to the Fantasy Game");
        System.out.println("\t1. Add the game players");
        System.out.println("\t2. Players play in turn until only one is left");
        System.out.println("Good Luck!\n");
        System.out.println("First, let's add some players:");
        addPlayers();
        showPlayers();
        System.out.println("The Players are ready!");
        System.out.println("Let the Battle begin!");

        int turn = 0;
        while (players.size() > 1)
        {
            Creature current = players.get(turn);
            System.out.println("\n" + current.getName() + ", select one of the following options:");
            System.out.println("\ta/A: Attack an opponent");
            System.out.println("\tp/P: Pass (go to the next player)");
            System.out.println("\tq/Q: Quit the game");
            System.out.print(current.getName() + ", make your selection: ");
            String choice = keyboard.nextLine().trim();

            if (choice.equalsIgnoreCase("a"))
            {
                Creature target = pickTarget(current);
                target.Damage(current.getDamage());
                if (target.isDead())
                {
                    System.out.println("Sorry, " + target.getName() + ", but you are dead. Thanks for playing!");
                    players.remove(target);
                }
                if (players.size() > 1)
                    showPlayers();
                turn = players.indexOf(current) + 1;
            }
            else if (choice.equalsIgnoreCase("p"))
                turn++;
            else if (choice.equalsIgnoreCase("q"))
                players.remove(turn);
            else
                System.out.println("That is not an option.");

            if (turn >= players.size())
                turn = 0;
        }
        if (players.size() == 1)
            System.out.println(players.get(0).getName() + ", you are the only remaining player: You Won!");
        System.out.println("Thanks for playing!");
    }

    static void addPlayers()
    {
        Random rand = new Random();
        while (true)
        {
            System.out.print("Enter player's name ('quit' when no more players): ");
            String name = keyboard.nextLine().trim();
            if (name.equalsIgnoreCase("quit"))
                return;
            String species = null;
            while (species == null)
            {
                System.out.println(name + ", which species are you?");
                System.out.println("\tb/B: Balrog\n\tc/C: Cyberdemon\n\te/E: Elf\n\th/H: Human");
                System.out.print("Select " + name + "'s species: ");
                switch (keyboard.nextLine().trim().toLowerCase())
                {
                    case "b": species = "Balrog"; break;
                    case "c": species = "Cyberdemon"; break;
                    case "e": species = "Elf"; break;
                    case "h": species = "Human"; break;
                }
            }
            Creature c = new Creature();
            c.init(name, species, 40 + rand.nextInt(71), 10 + rand.nextInt(6));
            players.add(c);
        }
    }

    static Creature pickTarget(Creature attacker)
    {
        while (true)
        {
            System.out.print("Which player are you attacking? ");
            String name = keyboard.nextLine().trim();
            for (Creature c : players)
                if (c != attacker && c.isNamed(name))
                    return c;
            System.out.println("You can't attack " + name + ".");
        }
    }

    static void showPlayers()
    {
        System.out.println("\nCurrent Players:");
        System.out.printf("%-12s | %-12s | %8s | %10s%n", "NAME", "SPECIES", "STRENGTH", "HIT POINTS");
        for (Creature c : players)
            System.out.printf("%-12s | %-12s | %8d | %10d%n", c.getName(), c.getSpecies(), c.getStrength(), c.getHitPoints());
    }
}
