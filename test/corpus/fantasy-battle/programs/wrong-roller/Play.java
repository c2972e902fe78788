import java.util.*;
public class Play {
    public static void main(String[] args) {
        Scanner key = new Scanner(System.in);
        Vector<Creature> v = new Vector<Creature>();
        System.out.println("Welcome to the Fantasy Game\nGood luck!");
        System.out.print("Enter player's name ('quit' when no more players): ");
        String name = key.next();
        while (!name.equalsIgnoreCase("quit")) {
            System.out.print(name + ", what species are you?\n\tb/B: Balrog\n\tc/C: Cyberdemon\n\te/E: Elf\n\th/H: Human\n");
            String s = key.next();
            Creature c = new Creature();
            if (s.equals("b") || s.equals("B")) c.init(name, "Balrog", 90, 20);
            else if (s.equals("c") || s.equals("C")) c.init(name, "Cyberdemon", 70, 16);
            else if (s.equals("e") || s.equals("e")) c.init(name, "Elf", 50, 12);
            else c.init(name, "Human", 60, 8);
            v.add(c);
            System.out.print("Enter player's name ('quit' when no more players): ");
            name = key.next();
        }
        int turn = 0;
        while (v.size() > 1) {
            System.out.println("Current Players:\nNAME | SPECIES | STRENGTH | HIT POINTS");
            for (Creature c : v) System.out.println(c.getName() + " | " + c.getSpecies() + " | " + c.getStrength() + " | " + c.getHitPoints());
            Creature me = v.get(turn);
            System.out.print("\ta/A: Attack an opponent\n\tp/P: Pass\n\tq/Q: Quit the game\n" + me.getName() + ", make your selection: ");
            String s = key.next();
            if (s.equalsIgnoreCase("q")) return;
            if (s.equalsIgnoreCase("a")) {
                System.out.print("Which player are you attacking? ");
                name = key.next();
                for (Creature c : new Vector<Creature>(v)) if (c.isNamed(name)) {
                    c.Damage(c.getDamage());
                    if (c.isDead()) { System.out.println("Sorry, " + name + ", but you are dead."); v.remove(c); }
                }
            }
            turn = (v.indexOf(me) + 1) % v.size();
        }
        System.out.println(name + ", you are the only remaining player: You Won!");
    }
}
