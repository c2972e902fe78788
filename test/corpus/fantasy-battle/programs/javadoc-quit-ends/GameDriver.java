import java.util.ArrayList;
import java.util.Random;
import java.util.Scanner;

/**
 * Runs the two phases of the fantasy game.
 */
public class GameDriver {

    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        System.out.println("Welcome to the Fantasy Game!");
        System.out.println("1. Add the game players");
        System.out.println("2. Players play in turn until only one is left");
        System.out.println("Good Luck!");

        // Phase 1
        ArrayList<Creature> creatures = createPlayers(console);
        if (creatures.size() == 0) {
            System.out.println("There are no players.");
            return;
        }
        showPlayers(creatures);
        System.out.println("The Players are ready! Let the Battle begin!");

        // Phase 2
        Creature active = creatures.get(0);
        while (creatures.size() > 1) {
            char selection = getSelection(console, active.getName());
            if (selection == 'Q') {
                System.out.println("Thanks for playing!");
                System.exit(0);
            }
            if (selection == 'A') {
                attack(console, creatures, active);
            }
            int nextIndex = creatures.indexOf(active) + 1;
            active = creatures.get(nextIndex % creatures.size());
        }
        System.out.println(active.getName() + ", you are the only remaining player. You Won!");
        System.out.println("Thanks for playing!");
    }

    /**
     * Reads players until the user types quit.
     * @return the players in the order they joined
     */
    public static ArrayList<Creature> createPlayers(Scanner console) {
        ArrayList<Creature> creatures = new ArrayList<>();
        Random generator = new Random();
        String[] allSpecies = {"Balrog", "Cyberdemon", "Elf", "Human"};
        boolean finished = false;

        System.out.println("First, let's add some players.");
        while (!finished) {
            System.out.print("Enter player's name ('quit' when no more players): ");
            String name = console.next();
            if (name.toLowerCase().equals("quit")) {
                finished = true;
            } else {
                System.out.println(name + ", which species are you?");
                System.out.println("b/B: Balrog   c/C: Cyberdemon   e/E: Elf   h/H: Human");
                int position;
                do {
                    System.out.print("Select " + name + "'s species: ");
                    position = "BCEH".indexOf(console.next().toUpperCase().charAt(0));
                } while (position == -1);

                Creature creature = new Creature();
                creature.init(name, allSpecies[position], 40 + generator.nextInt(71), 10 + generator.nextInt(6));
                creatures.add(creature);
            }
        }
        return creatures;
    }

    /**
     * Shows the menu.
     * @return A, P or Q
     */
    public static char getSelection(Scanner console, String name) {
        char selection;
        System.out.println();
        System.out.println(name + ", select one of the following options:");
        System.out.println("a/A: Attack an opponent");
        System.out.println("p/P: Pass (go to the next player)");
        System.out.println("q/Q: Quit the game");
        do {
            System.out.print(name + ", make your selection: ");
            selection = console.next().toUpperCase().charAt(0);
        } while (selection != 'A' && selection != 'P' && selection != 'Q');
        return selection;
    }

    /** Asks for an opponent and carries out the attack. */
    public static void attack(Scanner console, ArrayList<Creature> creatures, Creature attacker) {
        Creature defender = null;
        while (defender == null) {
            System.out.print("Which player are you attacking? ");
            String wanted = console.next();
            for (Creature creature : creatures) {
                if (creature.isNamed(wanted) && creature != attacker) {
                    defender = creature;
                }
            }
        }
        defender.Damage(attacker.getDamage());
        if (defender.isDead()) {
            creatures.remove(defender);
            System.out.println("Sorry, " + defender.getName() + ", but you are dead. Thanks for playing!");
        }
        if (creatures.size() > 1) {
            showPlayers(creatures);
        }
    }

    /** Prints the table of players. */
    public static void showPlayers(ArrayList<Creature> creatures) {
        System.out.println("Current Players:");
        System.out.println("NAME       |SPECIES    |STRENGTH |HIT POINTS");
        System.out.println("--------------------------------------------");
        for (Creature creature : creatures) {
            System.out.printf("%-11s|%-11s|%-9d|%d\n", creature.getName(), creature.getSpecies(),
                    creature.getStrength(), creature.getHitPoints());
        }
    }
}
