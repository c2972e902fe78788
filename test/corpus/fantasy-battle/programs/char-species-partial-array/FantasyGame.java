import java.util.*;
public class FantasyGame {
    static Creature[] p = new Creature[4];
    static int count = 0;
    static void table() {
        System.out.printf("%nCurrent Players:%n%-16s %-12s %10s %12s%n", "NAME", "SPECIES", "STRENGTH", "HIT POINTS");
        for (int i = 0; i < count; i++) System.out.printf("%-16s %-12s %10d %12d%n", p[i].getName(), p[i].getSpecies(), p[i].getStrength(), p[i].getHitPoints());
    }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Welcome to the Fantasy Game!\n 1. Add the game players\n 2. Players play in turn until only one is left\nGood luck!\nFirst, let's add some players:");
        System.out.println("Enter player's name (\"quit\" when no more players):");
        String name = in.nextLine().trim();
        while (!name.equalsIgnoreCase("quit")) {
            Creature c = new Creature();
            c.setName(name);
            while (c.getSpecies().isEmpty()) {
                System.out.println(name + ", which species are you?\n b/B: Balrog\n c/C: Cyberdemon\n e/E: Elf\n h/H: Human\nSelect " + name + " species:");
                try { c.setSpecies((in.nextLine() + " ").charAt(0)); } catch (IllegalArgumentException e) { System.out.println("Try again."); }
            }
            c.setHitPoints(10 + (int) (Math.random() * 11));
            c.setStrength(50 + (int) (Math.random() * 51));
            if (count == p.length) p = Arrays.copyOf(p, count * 2);
            p[count++] = c;
            System.out.println("Enter player's name (\"quit\" when no more players):");
            name = in.nextLine().trim();
        }
        table();
        System.out.println("The Players are ready!\nLet the Battle begin!");
        int t = 0;
        while (count > 1) {
            System.out.println(p[t].getName() + ", select one of the following options:\n a/A: Attack an opponent\n p/P: Pass (go to the next player)\n q/Q: Quit the game\n" + p[t].getName() + ", make your selection:");
            String s = in.nextLine().trim();
            if (s.equalsIgnoreCase("q")) { System.out.println("Thanks for playing!"); System.exit(0); }
            if (s.equalsIgnoreCase("a")) {
                int v = -1;
                while (v < 0) {
                    System.out.println("Which player are you attacking?");
                    String w = in.nextLine().trim();
                    for (int i = 0; i < count; i++) if (i != t && p[i].isNamed(w)) v = i;
                }
                p[v].Damage(p[t].getDamage());
                if (p[v].isDead()) {
                    System.out.println("Sorry, " + p[v].getName() + ", but you are dead. Thanks for playing!");
                    for (int i = v; i < count - 1; i++) p[i] = p[i + 1];
                    count--;
                    if (v < t) t--;
                }
                if (count > 1) table();
            } else if (!s.equalsIgnoreCase("p")) continue;
            t = (t + 1) % count;
        }
        if (count == 1) System.out.println(p[0].getName() + ", you are the only remaining player: You Win! Thanks for playing!");
    }
}
