import java.util.*;

public class FantasyGame {
    static Scanner in = new Scanner(System.in);
    static ArrayList<Creature> players = new ArrayList<Creature>();

    public static void main(String[] args) {
        Random r = new Random();
        System.out.println("Welcome to the Fantasy Game\n1. Add the game players\n2. Players play in turn until only one is left\nGood Luck!\n");
        System.out.println("First, let's add some players:");
        while (true) {
            System.out.print("Enter player's name ('quit' when no more players): ");
            String name = in.nextLine().trim();
            if (name.equals("quit")) break;
            String species = "";
            while (species.equals("")) {
                System.out.println(name + ", which species are you?\n b/B: Balrog\n c/C: Cyberdemon\n e/E: Elf\n h/H: Human");
                System.out.print("Select " + name + "'s species: ");
                String s = in.nextLine().trim();
                if (s.equals("b")) species = "Balrog";
                else if (s.equals("c")) species = "Cyberdemon";
                else if (s.equals("e")) species = "Elf";
                else if (s.equals("h")) species = "Human";
                else System.out.println("That is not a species.");
            }
            Creature c = new Creature();
            c.init(name, species, 40 + r.nextInt(71), 10 + r.nextInt(6));
            players.add(c);
        }
        show();
        System.out.println("The Players are ready! Let the Battle begin!");
        int turn = 0;
        while (players.size() > 1) {
            Creature me = players.get(turn);
            System.out.println(me.getName() + ", select one of the following options:\n a/A: Attack an opponent\n p/P: Pass (go to the next player)\n q/Q: Quit the game");
            System.out.print(me.getName() + ", make you selection: ");
            String choice = in.nextLine().trim();
            if (choice.equalsIgnoreCase("a")) {
                System.out.print("Which player are you attacking? ");
                int t = find(in.nextLine().trim());
                if (t == -1 || t == turn) {
                    System.out.println("You can't attack that player.");
                    continue;
                }
                Creature foe = players.get(t);
                foe.Damage(me.getDamage());
                if (foe.isDead()) {
                    System.out.println("Sorry, " + foe.getName() + ", but you are dead. Thanks for playing!");
                    players.remove(t);
                    if (t < turn) turn--;
                }
                turn++;
            } else if (choice.equalsIgnoreCase("p")) {
                System.out.println(me.getName() + " passes.");
            } else if (choice.equalsIgnoreCase("q")) {
                System.out.println(me.getName() + " has left the game.");
                players.remove(turn);
            } else {
                System.out.println("Invalid selection.");
                continue;
            }
            if (turn >= players.size()) turn = 0;
            if (players.size() > 1) show();
        }
        if (players.size() == 1)
            System.out.println(players.get(0).getName() + ", you are the only remaining player: You Won!");
        System.out.println("Thanks for playing!");
    }
    static int find(String n) {
        for (int i = 0; i < players.size(); i++)
            if (players.get(i).isNamed(n)) return i;
        return -1;
    }
    static void show() {
        System.out.println("\nCurrent Players:");
        System.out.printf("%-12s| %-12s| %-9s| %s%n", "NAME", "SPECIES", "STRENGTH", "HIT POINTS");
        for (Creature c : players)
            System.out.printf("%-12s| %-12s| %-9d| %d%n", c.getName(), c.getSpecies(), c.getStrength(), c.getHitPoints());
        System.out.println();
    }
}
