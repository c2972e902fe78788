package cs1.fantasy;
import java.util.*;
public class Play {
    public static void main(String[] args) {
        Scanner k = new Scanner(System.in);
        Map<String, Creature> m = new LinkedHashMap<>();
        System.out.println("Welcome to the Fantasy Game\n1. Add the game players\n2. Players play in turn until only one is left\nGood Luck!\nFirst, let's add some players:");
        while (true) {
            System.out.print("Enter player's name ('quit' when done): ");
            String n = k.nextLine();
            if (n.equalsIgnoreCase("quit")) break;
            if (m.containsKey(n)) { System.out.println("That name is taken."); continue; }
            while (!m.containsKey(n)) {
                System.out.print(n + ", which species are you?\nb/B: Balrog\nc/C: Cyberdemon\ne/E: Elf\nh/H: Human\nSelect " + n + "'s species: ");
                try {
                    Creature c = new Creature();
                    c.init(n, Map.of("B", "Balrog", "C", "Cyberdemon", "E", "Elf", "H", "Human").get(k.nextLine().toUpperCase()), (int) (Math.random() * 100) + 20, (int) (Math.random() * 10) + 10);
                    m.put(n, c);
                } catch (IllegalArgumentException e) { System.out.println(e.getMessage()); }
            }
        }
        show(m.values());
        System.out.println("The Players are ready! Let the Battle begin!");
        while (m.size() > 1) for (String n : m.keySet().toArray(new String[0])) {
            if (!m.containsKey(n) || m.size() < 2) continue;
            String s = "";
            while (!s.matches("[aApPqQ]")) {
                System.out.print(n + " (strength " + m.get(n).getStrength() + "), select one of the following options:\na/A: Attack an opponent\np/P: Pass (go to the next player)\nq/Q: Quit the game\n" + n + ", make your selection: ");
                s = k.nextLine();
            }
            if (s.equalsIgnoreCase("q")) { m.remove(n); System.out.println("Thanks for playing, " + n + "!"); show(m.values()); }
            if (s.equalsIgnoreCase("a")) {
                List<String> foes = new ArrayList<>(m.keySet());
                foes.remove(n);
                do { System.out.print("Which player are you attacking? " + foes + " "); s = k.nextLine(); } while (!foes.contains(s));
                m.get(s).damage(m.get(n).getDamage());
                if (m.get(s).isDead()) { m.remove(s); System.out.println("Sorry, " + s + ", but you are dead. Thanks for playing!"); }
                show(m.values());
            }
        }
        for (String n : m.keySet()) System.out.println(n + ", you are the only remaining player: You Won!\nThanks for playing!");
    }
    static void show(Collection<Creature> all) {
        System.out.println("Current Players:\nNAME | SPECIES | STRENGTH | HIT POINTS");
        for (Creature c : all) System.out.println(String.join(" | ", c.getName(), c.getSpecies(), "" + c.getStrength(), "" + c.getHitPoints()));
    }
}
