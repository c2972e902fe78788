import java.util.*;

public class Tournament {
    public static void main(String[] args) throws InterruptedException {
        Scanner in = new Scanner(System.in);
        List<Creature> alive = new ArrayList<>();
        List<Creature> fallen = new ArrayList<>();
        while (true) {
            System.out.print("Enter a fighter's name, or quit to start the battle: ");
            String n = in.nextLine();
            if (n.equalsIgnoreCase("quit")) break;
            Creature c = null;
            while (c == null) {
                System.out.print("Choose a species [b] Balrog [c] Cyberdemon [e] Elf [h] Human: ");
                c = switch (in.nextLine().toLowerCase()) {
                    case "b" -> new Balrog(n, 60, 12);
                    case "c" -> new Cyberdemon(n, 70, 18);
                    case "e" -> new Elf(n, 50, 22);
                    case "h" -> new Human(n, 80, 20);
                    default -> null;
                };
            }
            alive.add(c);
        }
        if (alive.isEmpty()) return;
        for (int i = 3; i > 0; i--) { System.out.print(i + "... "); Thread.sleep(300); }
        System.out.println("FIGHT!");
        Creature up = alive.get(0);
        while (alive.size() > 1) {
            System.out.print(up.getName() + " the " + up.getSpecies() + " is up. [a] attack [p] pass [q] quit: ");
            String m = in.nextLine().toLowerCase();
            if (m.equals("a")) {
                System.out.print("Opponent's name: ");
                String n = in.nextLine();
                Creature foe = null;
                for (Creature c : alive) if (c != up && c.getName().equalsIgnoreCase(n)) foe = c;
                if (foe == null) continue;
                System.out.println(up.getName() + " charges at " + foe.getName() + "...");
                Thread.sleep(100);
                int d = up.getDamage();
                foe.damage(d);
                System.out.println(foe.getName() + " loses " + d + " HP! (" + foe.getStrength() + " HP remaining)");
                if (foe.isDead()) { System.out.println(foe.getName() + " was defeated by " + up.getName() + "."); alive.remove(foe); fallen.add(0, foe); }
            } else if (!m.equals("p") && !m.equals("q")) continue;
            Creature next = alive.get((alive.indexOf(up) + 1) % alive.size());
            if (m.equals("q")) { System.out.println(up.getName() + " surrenders."); alive.remove(up); fallen.add(0, up); }
            up = next;
        }
        System.out.println(up.getName() + " is the champion!\nFinal standings:");
        fallen.add(0, up);
        int place = 1;
        for (Creature c : fallen) System.out.println(place++ + ". " + c.getName() + "  " + c.getSpecies() + "  " + c.getStrength() + "  " + c.getHitPoints());
    }
}
