import java.util.*;
public class Quest {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        List<Creature> heroes = new LinkedList<>();
        System.out.println("Many will enter, but only one shall leave.");
        while (true) {
            System.out.println("What is your name, warrior? (say quit if there are no more)");
            String n = in.nextLine();
            if (n.equalsIgnoreCase("quit")) break;
            Creature c = null;
            while (c == null) {
                System.out.println("And your race? b for Balrog, c for Cyberdemon, e for Elf, h for Human");
                String s = in.nextLine().toLowerCase();
                if (s.equals("b")) c = new Balrog();
                else if (s.equals("c")) c = new CyberDemon();
                else if (s.equals("e")) c = new Elf();
                else if (s.equals("h")) c = new Human();
            }
            c.setName(n);
            heroes.add(c);
            System.out.println("Welcome, " + n + " the " + c.species + ". You have " + c.strength + " strength and " + c.hitPoints + " hit points.");
        }
        while (heroes.size() > 1) {
            Creature me = heroes.remove(0);
            boolean acted = false;
            while (!acted) {
                System.out.println("What will you do, " + me.name + "? a to attack, p to pass, q to quit");
                String s = in.nextLine().toLowerCase();
                acted = s.equals("p") || s.equals("q");
                if (s.equals("q")) System.out.println("You flee the field.");
                if (s.equals("p")) { System.out.println("You bide your time."); heroes.add(me); }
                if (!s.equals("a")) continue;
                System.out.println("Name your foe:");
                String w = in.nextLine();
                for (Iterator<Creature> it = heroes.iterator(); it.hasNext() && !acted;) {
                    Creature foe = it.next();
                    if (!foe.name.equals(w)) continue;
                    acted = true;
                    int d = me.getDamage();
                    System.out.println("You strike " + w + " for " + d + " points.");
                    if (foe.wound(d)) { System.out.println("You have defeated " + w + "!"); it.remove(); }
                }
                if (acted) {
                    heroes.add(me);
                    StringJoiner j = new StringJoiner(", ", "Strength remaining: ", "");
                    for (Creature c : heroes) j.add(c.name + " " + c.strength);
                    System.out.println(j);
                } else System.out.println("There is no such foe.");
            }
        }
        if (!heroes.isEmpty()) System.out.println("All hail " + heroes.get(0).name + ", the victor!");
    }
}
