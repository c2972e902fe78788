import java.util.ArrayList;
import java.util.Random;
import java.util.Scanner;

public class FantasyGame {
    static Scanner keyboard = new Scanner(System.in);
    static ArrayList<Creature> players = new ArrayList<Creature>();

    public static void main(String[] args) {
        System.out.println("Welcome to the Fantasy Game");
        System.out.println("        1. Add the game players");
        System.out.println("        2. Players play in turn until only one is left");
        System.out.println("Good Luck!");
        System.out.println();
        addPlayers();
        if (players.isEmpty()) {
            return;
        }
        printPlayers();
        System.out.println("The Players are ready!");
        System.out.println("Let the Battle begin!");

        int turn = 0;
        while (players.size() > 1) {
            Creature current = players.get(turn);
            System.out.println();
            System.out.println(current.getName() + ", select one of the following options:");
            System.out.println("        a/A: Attack an opponent");
            System.out.println("        p/P: Pass (go to the next player)");
            System.out.println("        q/Q: Quit the game");
            System.out.print(current.getName() + ", make your selection: ");
            String choice = keyboard.nextLine().trim();

            if (choice.equalsIgnoreCase("a")) {
                int target = -1;
                while (target == -1 || target == turn) {
                    System.out.print("Which player are you attacking? ");
                    target = findPlayer(keyboard.nextLine().trim());
                }
                Creature opponent = players.get(target);
                opponent.Damage(current.getDamage());
                if (opponent.isDead()) {
                    System.out.println("Sorry, " + opponent.getName() + ", but you are dead. Thanks for playing!");
                    players.remove(target);
                    if (target < turn) {
                        turn--;
                    }
                }
                if (players.size() > 1) {
                    printPlayers();
                }
                turn++;
            } else if (choice.equalsIgnoreCase("p")) {
                turn++;
            } else if (choice.equalsIgnoreCase("q")) {
                players.remove(turn);
            }
            if (turn >= players.size()) {
                turn = 0;
            }
        }
        System.out.println(players.get(0).getName() + ", you are the only remaining player: You Won!");
        System.out.println("Thanks for playing!");
    }

    public static void addPlayers() {
        Random rand = new Random();
        System.out.println("First, let's add some players:");
        System.out.print("Enter player's name ('quit' when no more players): ");
        String name = keyboard.nextLine().trim();
        while (!name.equalsIgnoreCase("quit")) {
            String species = "";
            while (species.equals("")) {
                System.out.println(name + ", which species are you?");
                System.out.println("        b/B: Balrog");
                System.out.println("        c/C: Cyberdemon");
                System.out.println("        e/E: Elf");
                System.out.println("        h/H: Human");
                System.out.print("Select " + name + "'s species: ");
                String letter = keyboard.nextLine().trim().toLowerCase();
                if (letter.equals("b")) {
                    species = "Balrog";
                } else if (letter.equals("c")) {
                    species = "Cyberdemon";
                } else if (letter.equals("e")) {
                    species = "Elf";
                } else if (letter.equals("h")) {
                    species = "Human";
                }
            }
            Creature c = new Creature();
            c.init(name, species, rand.nextInt(81) + 40, rand.nextInt(6) + 10);
            players.add(c);
            System.out.print("Enter player's name ('quit' when no more players): ");
            name = keyboard.nextLine().trim();
        }
    }

    public static int findPlayer(String name) {
        for (int i = 0; i < players.size(); i++) {
            if (players.get(i).isNamed(name)) {
                return i;
            }
        }
        return -1;
    }

    public static void printPlayers() {
        System.out.println();
        System.out.println("Current Players:");
        System.out.println("NAME | SPECIES | STRENGTH | HIT POINTS");
        for (Creature c : players) {
            System.out.println(c.getName() + " | " + c.getSpecies() + " | " + c.getStrength() + " | " + c.getHitPoints());
        }
    }
}
