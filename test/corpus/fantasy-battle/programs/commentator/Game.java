import java.util.*;

public class Game {
    static Scanner in = new Scanner(System.in);
    static ArrayList<Creature> players = new ArrayList<>();
    static int turn = 0, round = 1;

    public static void main(String[] args) {
        System.out.println("Welcome to the Fantasy Game\n\t1. Add the game players\n\t2. Players play in turn until only one is left\nGood Luck!\nFirst, let's add some players:");
        String[] kinds = {"Balrog", "Cyberdemon", "Elf", "Human"};
        while (true) {
            System.out.print("Enter player's name ('quit' when no more players): ");
            String name = in.nextLine().trim();
            if (name.equalsIgnoreCase("quit")) break;
            int kind = -1;
            while (kind < 0) {
                System.out.println(name + ", which species are you?\n\tb/B: Balrog\n\tc/C: Cyberdemon\n\te/E: Elf\n\th/H: Human");
                System.out.print("Select " + name + "'s species: ");
                String letter = in.nextLine().trim().toLowerCase();
                if (letter.length() == 1) kind = "bceh".indexOf(letter);
            }
            Creature c = new Creature();
            c.init(name, kinds[kind], 40 + (int) (Math.random() * 81), 10 + (int) (Math.random() * 6));
            players.add(c);

        }
        table();
        System.out.println("The Players are ready! Let the Battle begin!");
        while (alive() > 1) {
            Creature me = players.get(turn);
            System.out.println(me.getName() + ", select one of the following options:\n\ta/A: Attack an opponent\n\tp/P: Pass (go to the next player)\n\tq/Q: Quit the game");
            System.out.print(me.getName() + ", make your selection: ");
            String choice = in.nextLine().trim();
            if (choice.equalsIgnoreCase("a")) {
                Creature foe = choose(me);
                int before = foe.getStrength();
                int damage = me.getDamage();
                foe.Damage(damage);
                String[] talk = {"\"You are dead meat, " + foe.getName() + "!\" shouts " + me.getName() + ".", "The crowd of " + (100 + (int) (Math.random() * 900)) + " roars.", foe.getName() + " wishes it were time to quit.", me.getName() + " fights like a winner.", "That would have killed a lesser Elf."};
                System.out.println(talk[(int) (Math.random() * talk.length)]);
                if (foe.isDead()) {
                    System.out.println("Sorry, " + foe.getName() + ", but you are dead. Thanks for playing!");
                    if (players.indexOf(foe) < turn) turn--;
                    players.remove(foe);
                }
                if (alive() > 1) table();
            } else if (choice.equalsIgnoreCase("p")) {

            } else if (choice.equalsIgnoreCase("q")) {
                System.out.println(me.getName() + " has left.");
                players.remove(turn);
                turn--;
            } else {
                System.out.println("That is not an option, try again.");
                continue;
            }
            turn++;
            if (turn >= players.size()) {
                turn = 0;
                round++;
            }
        }
        for (Creature w : players) {
            if (w.isDead()) continue;
            System.out.println(w.getName() + ", you are the only remaining player: You Won!\nThanks for playing!");
        }
    }

    static Creature choose(Creature me) {
        while (true) {
            System.out.print("Which player are you attacking? ");
            String answer = in.nextLine().trim();
            for (Creature c : players) if (c != me && !c.isDead() && c.isNamed(answer)) return c;
            System.out.println("That is not an option, try again.");
        }
    }

    static int alive() {
        int count = 0;
        for (Creature c : players) if (!c.isDead()) count++;
        return count;
    }

    static void table() {
        System.out.println("Current Players:\nNAME | SPECIES | STRENGTH | HIT POINTS");
        for (Creature c : players) System.out.println(c.getName() + " | " + c.getSpecies() + " | " + c.getStrength() + " | " + c.getHitPoints());
    }

}
