import java.util.*;
public class GameProgram {
    static ArrayList<Creature> players = new ArrayList<Creature>();
    static void current() {
        System.out.println("Current Players:\nNAME  |  SPECIES  |  STRENGTH  |  HIT POINTS");
        for (int i = 0; i < players.size(); i++) System.out.println(players.get(i));
    }
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        System.out.println("Welcome to the Fantasy Game\n1. Add the game players\n2. Players play in turn until only one is left\nGood Luck!\nFirst, let's add some players:");
        String name;
        do {
            System.out.println("Enter player's name ('quit' when no more players):");
            name = scan.nextLine();
            System.out.println(name + ", which species are you?\nb/B: Balrog\nc/C: Cyberdeamon\ne/E: Elf\nh/H: Human\nSelect " + name + "'s species:");
            String letter = scan.nextLine();
            if (!name.equalsIgnoreCase("quit")) {
                try { Creature c = new Creature(); c.init(name, letter); players.add(c); }
                catch (IllegalArgumentException e) { System.out.println(e.getMessage()); }
            }
        } while (!name.equalsIgnoreCase("quit"));
        current();
        System.out.println("The Players are ready! Let the Battle begin!");
        int x = 0;
        boolean quit = false;
        while (!quit && players.size() > 1) {
            Creature p = players.get(x % players.size());
            System.out.println(p.getName() + ", select one of the following options:\na/A: Attack an opponent\np/P: Pass (go to the next player)\nq/Q: Quit the game\n" + p.getName() + ", make your selection:");
            String pick = scan.nextLine();
            if (pick.equalsIgnoreCase("A")) {
                System.out.println("Which player are you attacking?");
                name = scan.nextLine();
                for (Creature o : players) if (o != p && o.isNamed(name)) {
                    o.Damage(p.getDamage());
                    if (o.isDead()) { System.out.println("Sorry, " + name + ", but you are dead.\nThanks for playing!"); players.remove(o); }
                    x = players.indexOf(p) + 1;
                    break;
                }
                current();
            } else if (pick.equalsIgnoreCase("P")) x++;
            else if (pick.equalsIgnoreCase("Q")) { quit = true; current(); }
        }
        if (players.size() == 1) System.out.println(players.get(0).getName() + ", you are the only remaining player: You Won!");
        System.out.println("Thanks for playing!");
    }
}
