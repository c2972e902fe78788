import java.util.LinkedList;
import java.util.Scanner;

public class Brawl {
    static final int MAX = 80;
    static LinkedList<Creature> fighters = new LinkedList<>();
    static Scanner sc = new Scanner(System.in);

    public static void main(String[] args) {
        System.out.println(Colours.CYAN + "<<< SUPER FANTASY BRAWL >>>" + Colours.RESET);
        characterSelect();
        if (fighters.isEmpty()) return;
        System.out.println(Colours.YELLOW + "3... 2... 1... FIGHT!" + Colours.RESET);
        hud();
        int t = 0;
        while (fighters.size() != 1) {
            Creature f = fighters.get(t);
            System.out.print(Colours.GREEN + f.getName() + Colours.RESET + "'s move! [a]ttack [p]ass [q]uit >> ");
            char key = Character.toLowerCase(sc.next().charAt(0));
            if (key == 'q') {
                System.out.println(f.getName() + " rage quit!");
                fighters.remove(t);
                hud();
            } else if (key == 'p') {
                t++;
            } else if (key == 'a') {
                Creature v = pickTarget(f);
                v.Damage(f.getDamage());
                if (v.isDead()) {
                    System.out.println(Colours.RED + "K.O.! " + v.getName() + " is out!" + Colours.RESET);
                    fighters.remove(v);
                }
                hud();
                t = fighters.indexOf(f) + 1;
            }
            if (t == fighters.size()) t = 0;
        }
        System.out.println(Colours.YELLOW + "*** " + fighters.getFirst().getName() + " WINS! ***" + Colours.RESET);
        System.out.println("GG");
    }

    static void characterSelect() {
        System.out.print("New fighter name (quit = done) >> ");
        String n = sc.next();
        while (!n.equalsIgnoreCase("quit")) {
            System.out.print("Pick a species! [b]alrog [c]yberdemon [e]lf [h]uman >> ");
            String kind;
            switch (Character.toLowerCase(sc.next().charAt(0))) {
                case 'b': kind = "Balrog"; break;
                case 'c': kind = "Cyberdemon"; break;
                case 'e': kind = "Elf"; break;
                case 'h': kind = "Human"; break;
                default: continue;
            }
            Creature f = new Creature();
            f.init(n, kind, MAX, 15 + Creature.r.nextInt(6));
            fighters.add(f);
            System.out.print("New fighter name (quit = done) >> ");
            n = sc.next();
        }
    }

    static Creature pickTarget(Creature me) {
        String options = "";
        for (Creature f : fighters) {
            if (f != me) options += (options.isEmpty() ? "" : ", ") + f.getName();
        }
        while (true) {
            System.out.print("Attack who? (" + options + ") >> ");
            String n = sc.next();
            for (Creature f : fighters) {
                if (f != me && f.isNamed(n)) return f;
            }
        }
    }

    static void hud() {
        System.out.println();
        for (Creature f : fighters) {
            int full = (f.getStrength() + 3) / 4;
            String colour = f.getStrength() > 20 ? Colours.GREEN : Colours.RED;
            String bar = colour + "#".repeat(full) + Colours.RESET + ".".repeat(20 - full);
            System.out.printf("%-10s %-12s [%s] STR %d/%d  HP %d%n", f.getName(), "(" + f.getSpecies() + ")", bar, f.getStrength(), MAX, f.getHitPoints());
        }
        System.out.println();
    }
}
