import java.util.*;
public class Game {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        ArrayList<Creature> players = new ArrayList<Creature>();
        while (true) {
            System.out.print("Enter player's name ('quit' when no more players): ");
            String n = s.next();
            if (n.equals("quit")) break;
            System.out.print("Species (b, c, e, h): ");
            String l = s.next().toLowerCase();
            Creature c = new Creature();
            c.init(n, l.equals("b") ? "Balrog" : l.equals("c") ? "Cyberdemon" : l.equals("e") ? "Elf" : "Human", 50, 12);
            players.add(c);
        }
        while (players.size() > 1) {
            for (Creature me : players) {
                System.out.println("NAME | SPECIES | STRENGTH | HIT POINTS");
                for (Creature c : players) System.out.println(c.name + " | " + c.species + " | " + c.strength + " | " + c.hitPoints);
                System.out.print(me.name + ", attack (a), pass (p) or quit (q): ");
                String l = s.next();
                if (l.equalsIgnoreCase("q")) return;
                if (l.equalsIgnoreCase("a")) {
                    System.out.print("Which player are you attacking? ");
                    String who = s.next();
                    for (Creature c : players) if (c.name.equals(who)) c.Damage(me.getDamage());
                    // remove dead ones here, kept getting ConcurrentModificationException
                }
            }
        }
    }
}
