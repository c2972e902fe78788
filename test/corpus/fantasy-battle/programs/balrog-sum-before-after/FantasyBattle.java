import java.util.*;
public class FantasyBattle {
    static Scanner console = new Scanner(System.in);
    static ArrayList<Creature> game = new ArrayList<>();
    static char menu(String text, String legal) {
        char c;
        do { System.out.print(text); c = console.next().toLowerCase().charAt(0); } while (legal.indexOf(c) == -1);
        return c;
    }
    static void roster() {
        System.out.println("Current Players:\nNAME | SPECIES | STRENGTH | HIT POINTS");
        for (Creature c : game) System.out.printf("%s | %s | %d | %d\n", c.getName(), c.getSpecies(), c.getStrength(), c.getHitPoints());
    }
    public static void main(String[] args) {
        System.out.println("Welcome to Fantasy Game\n1. Add the game players\n2. Players play in turn until only one is left\nGood Luck!\nFirst, let's add some players:");
        while (true) {
            System.out.print("Enter player's name ('quit' when no more players): ");
            String n = console.next();
            if (n.equalsIgnoreCase("quit")) break;
            char c = menu(n + ", which species are you?\nb/B: Balrog\nc/C: Cyberdemon\ne/E: Elf\nh/H: Human\nSelect " + n + "'s species: ", "bceh");
            game.add(new Creature(n, c == 'b' ? "Balrog" : c == 'c' ? "Cyberdemon" : c == 'e' ? "Elf" : "Human", (int) (Math.random() * 70 + 40), (int) (Math.random() * 5 + 11)));
        }
        roster();
        System.out.println("The Players are ready! Let the Battle begin!");
        while (game.size() > 1) for (int i = 0; i < game.size() && game.size() > 1; i++) {
            Creature me = game.get(i), foe = null;
            char c = menu(me.getName() + ", select one of the following options:\na/A: Attack an opponent\np/P: Pass (go to the next player)\nq/Q: Quit the game\n" + me.getName() + ", make your selection: ", "apq");
            if (c == 'q') { System.out.println("Sorry to see you go, " + me.getName() + "."); game.remove(i--); }
            if (c == 'p') System.out.println(me.getName() + " passed to " + game.get((i + 1) % game.size()).getName() + ".");
            if (c != 'a') continue;
            while (foe == null) {
                System.out.print("Which player are you attacking? ");
                String w = console.next();
                for (Creature x : game) if (x != me && x.getName().equals(w)) foe = x;
            }
            System.out.println(foe.getName() + "'s strength before the attack: " + foe.getStrength());
            foe.Damage(me.getDamage());
            System.out.println(foe.getName() + "'s strength after the attack: " + foe.getStrength());
            if (foe.isDead()) { System.out.println("Sorry, " + foe.getName() + ", but you are dead. Thanks for playing!"); game.remove(foe); i = game.indexOf(me); }
            if (game.size() > 1) roster();
        }
        if (game.size() == 1) System.out.println(game.get(0).getName() + ", you are the only remaining player: You Won with " + game.get(0).getStrength() + " strength left! Thanks for playing!");
    }
}
