import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

/** The Fantasy Game: players join, then play in turn until only one is left. */
public class FantasyGame {
    private static final int MIN_STRENGTH = 40;
    private static final int MAX_STRENGTH = 120;
    private static final int MIN_HIT_POINTS = 10;
    private static final int MAX_HIT_POINTS = 15;
    private static final String INDENT = "        ";

    private static final Scanner input = new Scanner(System.in);
    private static final List<Creature> players = new ArrayList<>();

    public static void main(String[] args) {
        System.out.println("Welcome to the Fantasy Game");
        System.out.println(INDENT + "1. Add the game players");
        System.out.println(INDENT + "2. Players play in turn until only one is left");
        System.out.println("Good Luck!");
        System.out.println("First, let's add some players:");
        addPlayers();
        if (players.isEmpty()) {
            System.out.println("No players, no battle.");
            return;
        }

        printPlayers();
        System.out.println("The Players are ready!");
        System.out.println("Let the Battle begin!");
        battle();
        System.out.println(players.get(0).getName() + ", you are the only remaining player: You Won!");
        System.out.println("Thanks for playing!");
    }

    private static void addPlayers() {
        while (true) {
            String name = ask("Enter player's name ('quit' when no more players): ");
            if (name.equalsIgnoreCase("quit")) {
                return;
            }
            if (name.isEmpty() || findPlayer(name) != null) {
                System.out.println("Each player needs a name of their own.");
                continue;
            }
            String species = askSpecies(name);
            int strength = Creature.roll(MIN_STRENGTH, MAX_STRENGTH);
            int hitPoints = Creature.roll(MIN_HIT_POINTS, MAX_HIT_POINTS);
            Creature player = new Creature();
            player.init(name, species, strength, hitPoints);
            players.add(player);
        }
    }

    private static String askSpecies(String name) {
        System.out.println(name + ", which species are you?");
        System.out.println(INDENT + "b/B: Balrog");
        System.out.println(INDENT + "c/C: Cyberdemon");
        System.out.println(INDENT + "e/E: Elf");
        System.out.println(INDENT + "h/H: Human");
        while (true) {
            switch (ask("Select " + name + "'s species: ").toLowerCase()) {
                case "b":
                    return "Balrog";
                case "c":
                    return "Cyberdemon";
                case "e":
                    return "Elf";
                case "h":
                    return "Human";
                default:
                    System.out.println("Please enter b, c, e or h.");
            }
        }
    }

    private static void battle() {
        int turn = 0;
        while (players.size() > 1) {
            Creature player = players.get(turn);
            String action = askAction(player.getName());
            if (action.equals("a")) {
                attack(player);
                // A death may have moved the attacker up the list.
                turn = players.indexOf(player) + 1;
            } else if (action.equals("p")) {
                turn++;
            } else {
                players.remove(turn);
            }
            turn %= players.size();
        }
    }

    private static String askAction(String name) {
        System.out.println(name + ", select one of the following options:");
        System.out.println(INDENT + "a/A: Attack an opponent");
        System.out.println(INDENT + "p/P: Pass (go to the next player)");
        System.out.println(INDENT + "q/Q: Quit the game");
        while (true) {
            String action = ask(name + ", make your selection: ").toLowerCase();
            if (action.matches("[apq]")) {
                return action;
            }
            System.out.println("Please enter a, p or q.");
        }
    }

    private static void attack(Creature attacker) {
        Creature opponent = askOpponent(attacker);
        opponent.Damage(attacker.getDamage());
        if (opponent.isDead()) {
            System.out.println("Sorry, " + opponent.getName() + ", but you are dead.");
            System.out.println("Thanks for playing!");
            players.remove(opponent);
        }
        if (players.size() > 1) {
            printPlayers();
        }
    }

    private static Creature askOpponent(Creature attacker) {
        while (true) {
            Creature opponent = findPlayer(ask("Which player are you attacking? "));
            if (opponent != null && opponent != attacker) {
                return opponent;
            }
            System.out.println("Please name another player.");
        }
    }

    private static Creature findPlayer(String name) {
        for (Creature player : players) {
            if (player.isNamed(name)) {
                return player;
            }
        }
        return null;
    }

    private static void printPlayers() {
        System.out.println("Current Players:");
        System.out.println("NAME | SPECIES | STRENGTH | HIT POINTS");
        for (Creature player : players) {
            System.out.println(player.getName() + " | " + player.getSpecies() + " | "
                + player.getStrength() + " | " + player.getHitPoints());
        }
    }

    private static String ask(String prompt) {
        System.out.print(prompt);
        return input.nextLine().trim();
    }
}
