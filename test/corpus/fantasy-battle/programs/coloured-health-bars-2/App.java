import java.util.*;
public class App {
    static final String RED = "\u001B[31m", GREEN = "\u001B[32m", OFF = "\u001B[0m";
    public static void main(String[] args) {
        var in = new Scanner(System.in);
        var live = new ArrayList<Creature>();
        var out = new ArrayList<String>();
        System.out.println(GREEN + "~~~ FANTASY BATTLE v1.0 ~~~" + OFF);
        while (true) {
            System.out.print("Enter a name (leave blank when finished)\n> ");
            var n = in.nextLine().strip();
            if (n.isEmpty()) break;
            int k = -1;
            while (k < 0) {
                System.out.print("Pick a species: [B] Balrog  [C] Cyberdemon  [E] Elf  [H] Human\n> ");
                k = List.of("B", "C", "E", "H").indexOf(in.nextLine().strip().toUpperCase());
            }
            live.add(new Creature(n, Creature.Kind.values()[k], 80, 15 + (int) (Math.random() * 11)));
        }
        int i = 0;
        while (live.size() > 1) {
            for (var c : live) System.out.printf("%-12s %-10s [%s%-16s%s] STR %d  HP %d%n", c.name, c.kind, GREEN, "#".repeat((c.strength + 4) / 5), OFF, c.strength, c.hitPoints);
            var me = live.get(i);
            System.out.print(me.name + " is up! [A] Attack  [P] Pass  [Q] Quit\n> ");
            var s = in.nextLine().strip().toUpperCase();
            if (s.equals("A")) {
                System.out.print("Who will you attack?\n> ");
                var w = in.nextLine().strip();
                var foe = live.stream().filter(c -> c.name.equals(w) && c != me).findFirst().orElse(null);
                if (foe == null) continue;
                int d = me.getDamage();
                foe.strength = Math.max(0, foe.strength - d);
                System.out.println(RED + "POW! " + foe.name + " loses " + d + " strength." + OFF);
                if (foe.strength == 0) { System.out.println(RED + "R.I.P. " + foe.name + OFF); live.remove(foe); out.add(0, foe.name); }
                i = live.indexOf(me) + 1;
            } else if (s.equals("P")) i++;
            else if (s.equals("Q")) { out.add(0, live.remove(i).name); System.out.println(me.name + " surrenders."); }
            i %= live.size();
        }
        if (live.isEmpty()) return;
        System.out.println(GREEN + "*** " + live.get(0).name + " WINS! ***" + OFF + "\nFinal standings:\n1. " + live.get(0).name);
        for (int j = 0; j < out.size(); j++) System.out.println((j + 2) + ". " + out.get(j));
    }
}
