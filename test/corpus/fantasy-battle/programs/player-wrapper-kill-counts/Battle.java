import java.util.*;
public class Battle {
    static Scanner in = new Scanner(System.in);
    static List<Player> ps = new ArrayList<>();
    static String ask(String q) { System.out.print(q); return in.nextLine().trim(); }
    static void board() {
        String bar = "+--------------+------------+----------+------------+-------+";
        System.out.println(bar + "\n| Name         | Species    | Strength | Hit Points | Kills |\n" + bar);
        for (Player p : ps) System.out.printf("| %-12s | %-10s | %8d | %10d | %5d |%n", p.name, p.creature.getSpecies(), p.creature.getStrength(), p.creature.getHitPoints(), p.kills);
        System.out.println(bar);
    }
    public static void main(String[] args) {
        Map<String, String> kinds = Map.of("b", "Balrog", "c", "Cyberdemon", "e", "Elf", "h", "Human");
        String n;
        while (!(n = ask("Enter a player name, or 'quit' to start the fight: ")).equalsIgnoreCase("quit")) {
            String k = null;
            while (k == null) k = kinds.get(ask("Choose a species [b = Balrog, c = Cyberdemon, e = Elf, h = Human]: ").toLowerCase());
            ps.add(new Player(n, new Creature(k, 14 + Dice.roll(10), 59 + Dice.roll(40))));
            System.out.println(n + " joined. Players so far: " + ps.size());
        }
        int at = 0;
        while (ps.size() > 1) {
            at %= ps.size();
            Player me = ps.get(at);
            board();
            String s = ask("It is your turn, " + me.name + ". a = attack, p = pass, q = quit: ").toLowerCase();
            if (s.equals("p")) at++;
            else if (s.equals("q")) { ps.remove(at); System.out.println(me.name + " has quit with " + me.kills + " kills."); }
            else if (s.equals("a")) {
                List<Player> others = new ArrayList<>(ps);
                others.remove(me);
                for (int i = 0; i < others.size(); i++) System.out.println("  " + (i + 1) + ") " + others.get(i).name);
                int k = 0;
                while (k < 1 || k > others.size()) {
                    try { k = Integer.parseInt(ask("Number of the opponent to attack: ")); } catch (NumberFormatException e) { System.out.println("Please type a number."); }
                }
                Player foe = others.get(k - 1);
                int d = me.creature.getDamage();
                me.dealt += d;
                foe.creature.takeDamage(d);
                System.out.println(me.name + " deals " + d + " damage to " + foe.name + " (" + me.dealt + " total so far).");
                if (foe.creature.getStrength() == 0) { ps.remove(foe); System.out.println(me.name + " killed " + foe.name + "! That is kill #" + (++me.kills) + "."); }
                at = ps.indexOf(me) + 1;
            }
        }
        for (Player p : ps) System.out.println("Winner: " + p.name + " with " + p.kills + " kills and " + p.dealt + " damage dealt.");
    }
}
