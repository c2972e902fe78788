import java.util.*;
public class CreatureTester {
    static List<Creature> creatures = new ArrayList<>();
    static void dump() { for (int i = 0; i < creatures.size(); i++) System.out.println(i + ": " + creatures.get(i)); }
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        while (true) {
            System.out.println("Enter name or quit: ");
            String n = sc.next(), s = "";
            if (n.equalsIgnoreCase("quit")) break;
            while (!s.matches("[BCEH]")) { System.out.println("Enter species (B-Balrog, C-Cyberdemon, E-Elf, H-Human): "); s = sc.next().toUpperCase(); }
            creatures.add(new Creature(s, n, 100 + new Random().nextInt(100), 10 + new Random().nextInt(10)));
        }
        dump();
        int index = 0;
        while (creatures.size() > 1) {
            Creature c = creatures.get(index);
            System.out.println("Current player: " + c.getName() + "\nEnter choice (A-Attack, P-Pass, S-Status, Q-Quit): ");
            String s = sc.next().toUpperCase();
            if (s.equals("Q")) { System.out.println("Exiting..."); sc.close(); return; }
            if (s.equals("S")) dump();
            if (s.equals("P")) index = (index + 1) % creatures.size();
            if (s.equals("A")) {
                dump();
                System.out.println("Enter index of the player to attack (0-" + (creatures.size() - 1) + "): ");
                String t = sc.next();
                int k = t.matches("\\d{1,5}") ? Integer.parseInt(t) : -1;
                if (k < 0 || k >= creatures.size() || k == index) { System.out.println("Invalid index"); continue; }
                Creature o = creatures.get(k);
                int d = c.getDamage();
                o.setStrength(Math.max(o.getStrength() - d, 0));
                System.out.println("Damage = " + d);
                if (o.getStrength() == 0) { System.out.println(o.getName() + " is dead and removed from the game"); creatures.remove(k); }
                dump();
                index = (creatures.indexOf(c) + 1) % creatures.size();
            }
        }
        if (creatures.size() == 1) System.out.println("Winner is " + creatures.get(0).getName());
    }
}
