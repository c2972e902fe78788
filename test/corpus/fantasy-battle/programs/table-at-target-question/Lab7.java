import java.util.*;

public class Lab7 {
    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        ArrayList<Creature> a = new ArrayList<>();
        Random r = new Random();
        while (true) {
            System.out.print("Player name ('quit' to end): ");
            String name = console.next();
            if (name.equalsIgnoreCase("quit")) break;
            Creature c = new Creature();
            do {
                System.out.print("Species (b: Balrog, c: Cyberdemon, e: Elf, h: Human): ");
                String s = console.next().toUpperCase();
                for (String t : "Balrog Cyberdemon Elf Human".split(" ")) if (t.startsWith(s)) c.init(name, t, r.nextInt(100) + 100, r.nextInt(10) + 10);
            } while (c.isDead());
            a.add(c);
        }
        int i = 0;
        while (a.size() > 1) {
            Creature c = a.get(i);
            System.out.printf("%n[%-10s] a: attack, p: pass, q: quit -> ", c.getName());
            String s = console.next();
            if (s.equalsIgnoreCase("q")) {
                System.out.println(c.getName() + " ended the game. Nobody wins. Goodbye!");
                System.exit(0);
            }
            if (s.equalsIgnoreCase("a")) {
                System.out.println(" #  NAME        SPECIES     STRENGTH  HIT POINTS");
                for (int j = 0; j < a.size(); j++)
                    System.out.printf("%2d  %-11s %-11s %8d  %10d%n", j + 1, a.get(j).getName(), a.get(j).getSpecies(), a.get(j).getStrength(), a.get(j).getHitPoints());
                int t = -1;
                while (t < 0 || t >= a.size() || t == i) {
                    System.out.print("Attack which player (1-" + a.size() + ")? ");
                    try { t = Integer.parseInt(console.next()) - 1; } catch (NumberFormatException e) { System.out.println("Numbers only."); }
                }
                a.get(t).damage(c.getDamage());
                if (a.get(t).isDead()) {
                    System.out.println(a.remove(t).getName() + " has been eliminated. " + a.size() + " remaining.");
                    if (t < i) i--;
                }
            } else if (!s.equalsIgnoreCase("p")) continue;
            i = (i + 1) % a.size();
        }
        if (!a.isEmpty()) System.out.println("Game over. Winner = " + a.get(0).getName());
    }
}
