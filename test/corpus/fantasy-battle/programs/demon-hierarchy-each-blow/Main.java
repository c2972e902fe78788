import java.util.*;
public class Main {
    static Scanner sc = new Scanner(System.in);
    static LinkedList<Creature> players = new LinkedList<>();
    static Creature make(String n) {
        int s = 40 + Creature.RNG.nextInt(81), h = 10 + Creature.RNG.nextInt(6);
        System.out.print(n + ", which species are you?\n\tb/B: Balrog\n\tc/C: Cyberdemon\n\te/E: Elf\n\th/H: Human\nSelect " + n + "'s species: ");
        switch (sc.next().charAt(0)) {
            case 'b': case 'B': return new Balrog(n, s, h);
            case 'c': case 'C': return new Cyberdemon(n, s, h);
            case 'e': case 'E': return new Elf(n, s, h);
            case 'h': case 'H': return new Human(n, s, h);
            default: return make(n);
        }
    }
    static void print() {
        System.out.println("Current Players:\nNAME | SPECIES | STRENGTH | HIT POINTS");
        players.forEach(c -> System.out.println(c.getName() + " | " + c.getSpecies() + " | " + c.getStrength() + " | " + c.getHitPoints()));
    }
    public static void main(String[] args) {
        System.out.println("Welcome to the Fantasy Game\n1. Add the game players\n2. Players play in turn until only one is left\nGood Luck!\nFirst, let's add some players:");
        while (true) {
            System.out.print("Enter player's name ('quit' when no more players): ");
            String n = sc.next();
            if ("quit".equalsIgnoreCase(n)) break;
            players.add(make(n));
        }
        if (players.isEmpty()) return;
        print();
        System.out.println("The Players are ready! Let the Battle begin!");
        ListIterator<Creature> it = players.listIterator();
        while (players.size() > 1) {
            if (!it.hasNext()) it = players.listIterator();
            Creature me = it.next();
            System.out.print(me.getName() + ", select one of the following options:\n\ta/A: Attack an opponent\n\tp/P: Pass (go to the next player)\n\tq/Q: Quit the game\n" + me.getName() + ", make your selection: ");
            char c = Character.toLowerCase(sc.next().charAt(0));
            if (c == 'q') it.remove();
            else if (c == 'a') {
                Creature foe = null;
                while (foe == null) {
                    System.out.print("Which player are you attacking? ");
                    String w = sc.next();
                    for (Creature x : players) if (x != me && x.isNamed(w)) foe = x;
                }
                foe.Damage(me.getDamage());
                if (foe.isDead()) {
                    System.out.println("Sorry, " + foe.getName() + ", but you are dead. Thanks for playing!");
                    players.remove(foe);
                    it = players.listIterator(players.indexOf(me) + 1);
                }
                if (players.size() > 1) print();
            } else if (c != 'p') it.previous();
        }
        System.out.println(players.get(0).getName() + ", you are the only remaining player: You Won!\nThanks for playing!");
    }
}
