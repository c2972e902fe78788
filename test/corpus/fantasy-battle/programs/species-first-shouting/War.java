import java.util.*;
public class War {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        ArrayList<Creature> army = new ArrayList<>();
        String[] kinds = {"BALROG", "CYBER-DEMON", "ELF", "HUMAN"};
        while (true) {
            System.out.print("SPECIES OF NEXT PLAYER (B=BALROG C=CYBER-DEMON E=ELF H=HUMAN, X=NO MORE PLAYERS): ");
            char c = s.next().toUpperCase().charAt(0);
            if (c == 'X') break;
            if ("BCEH".indexOf(c) < 0) continue;
            Creature n = new Creature(kinds["BCEH".indexOf(c)]);
            System.out.print("NAME: ");
            n.name = s.next();
            army.add(n);
        }
        int go = 0;
        while (army.size() > 1) {
            for (Creature c : army) System.out.println(c.species + " " + c.name + ": " + c.strength + " STRENGTH, " + c.hitPoints + " HIT POINTS");
            Creature me = army.get(go);
            System.out.print("YOUR TURN " + me.name + " (A=ATTACK P=PASS Q=QUIT): ");
            char c = s.next().toUpperCase().charAt(0);
            if (c == 'Q') { army.remove(go); System.out.println(me.name + " IS OUT"); }
            else if (c == 'P') go++;
            else if (c == 'A') {
                System.out.print("ATTACK WHO? ");
                String w = s.next();
                for (Creature o : army) if (o != me && o.name.equalsIgnoreCase(w)) {
                    int was = o.strength, d = me.getDamage();
                    o.Damage(d);
                    System.out.println(d + " DAMAGE! " + o.name + ": " + was + " -> " + o.strength);
                    if (o.isDead()) { System.out.println(o.name + " IS DEAD"); army.remove(o); }
                    go = army.indexOf(me) + 1;
                    break;
                }
            }
            if (go >= army.size()) go = 0;
        }
        System.out.println(army.isEmpty() ? "NO PLAYERS" : "GAME OVER. " + army.get(0).name + " WON");
    }
}
