import java.util.*;
public class Arena {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        List<Creature> all = new ArrayList<>();
        System.out.println("=== THE ARENA ===");
        for (;;) {
            System.out.print("Name of player " + (all.size() + 1) + " (or quit): ");
            String n = in.nextLine().trim();
            if (n.equalsIgnoreCase("quit")) break;
            Species pick = null;
            while (pick == null) {
                System.out.print("Species - (B)alrog, (C)yberdemon, (E)lf, (H)uman: ");
                String s = in.nextLine().trim().toUpperCase();
                for (Species x : Species.values()) if (!s.isEmpty() && x.name().startsWith(s)) pick = x;
            }
            all.add(new Creature(pick, n));
        }
        for (Creature c : all) System.out.println(c.getName() + " the " + c.getSpecies() + " has " + c.getStrength() + " strength and " + c.getHitPoints() + " hit points");
        int round = 0;
        while (all.size() > 1) {
            System.out.println("--- Round " + (++round) + " ---");
            for (Creature me : new ArrayList<>(all)) {
                if (me.isDead() || all.size() == 1) continue;
                String s;
                do {
                    System.out.print(me.getName() + "'s turn. (A)ttack, (P)ass or (Q)uit? ");
                    s = in.nextLine().trim().toUpperCase();
                } while (!s.matches("[APQ]"));
                if (s.equals("Q")) { all.remove(me); System.out.println(me.getName() + " leaves the arena."); }
                if (!s.equals("A")) continue;
                Creature foe = null;
                while (foe == null) {
                    System.out.print("Attack whom? ");
                    String w = in.nextLine().trim();
                    for (Creature c : all) if (c != me && c.getName().equals(w)) foe = c;
                }
                int before = foe.getStrength(), d = me.getDamage();
                foe.damage(d);
                System.out.println(me.getName() + " hits " + foe.getName() + " for " + d + " damage.");
                System.out.println(foe.getName() + "'s strength drops from " + before + " to " + foe.getStrength() + ".");
                if (foe.isDead()) { System.out.println(foe.getName() + " has been slain!"); all.remove(foe); }
            }
        }
        if (!all.isEmpty()) System.out.println(all.get(0).getName() + " wins after " + round + " rounds!");
    }
}
