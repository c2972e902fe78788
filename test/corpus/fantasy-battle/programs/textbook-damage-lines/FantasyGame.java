import java.util.*;

public class FantasyGame {
    static ArrayList<Creature> players = new ArrayList<>();

    static void table() {
        System.out.println("\nCurrent Players:\nNAME | SPECIES | STRENGTH | HIT POINTS");
        for (Creature c : players)
            System.out.println(c.getName() + " | " + c.getSpecies() + " | " + c.getStrength() + " | " + c.getHitPoints());
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Welcome to the Fantasy Game\n\t1. Add the game players\n\t2. Players play in turn until only one is left");
        System.out.println("Good Luck!\nFirst, let's add some players:");
        while (true) {
            System.out.print("Enter player's name ('quit' when no more players): ");
            String name = in.next();
            if (name.equalsIgnoreCase("quit")) break;
            System.out.println(name + ", which species are you?\n\tb/B: Balrog\n\tc/C: Cyberdemon\n\te/E: Elf\n\th/H: Human");
            int k = -1;
            while (k < 0) {
                System.out.print("Select " + name + "'s species: ");
                k = "bceh".indexOf(in.next().toLowerCase().charAt(0));
            }
            String[] kinds = {"Balrog", "Cyberdemon", "Elf", "Human"};
            Creature c = new Creature();
            c.init(name, kinds[k], (int) (Math.random() * 100) + 1, (int) (Math.random() * 100) + 1);
            players.add(c);
        }
        if (players.isEmpty()) return;
        table();
        System.out.println("The Players are ready!\nLet the Battle begin!");
        int i = 0;
        while (players.size() > 1) {
            i %= players.size();
            Creature me = players.get(i);
            System.out.println(me.getName() + ", select one of the following options:");
            System.out.println("\ta/A: Attack an opponent\n\tp/P: Pass (go to the next player)\n\tq/Q: Quit the game");
            System.out.print(me.getName() + ", make your selection: ");
            char pick = in.next().toLowerCase().charAt(0);
            if (pick == 'p') i++;
            else if (pick == 'q') players.remove(i);
            else if (pick == 'a') {
                Creature foe = null;
                while (foe == null) {
                    System.out.print("Which player are you attacking? ");
                    String who = in.next();
                    for (Creature c : players) if (c != me && c.isNamed(who)) foe = c;
                }
                foe.Damage(me.getDamage());
                if (foe.isDead()) {
                    System.out.println("Sorry, " + foe.getName() + ", but you are dead. Thanks for playing!");
                    players.remove(foe);
                }
                if (players.size() > 1) table();
                i = players.indexOf(me) + 1;
            }
        }
        System.out.println(players.get(0).getName() + ", you are the only remaining player: You Won!\nThanks for playing!");
    }
}
