import java.util.*;

public class Arena {
    static Scanner s = new Scanner(System.in);
    static String ask(String q) { System.out.print(q); return s.nextLine().trim().toUpperCase(); }

    public static void main(String[] args) {
        Map<String, String> kinds = Map.of("B", "Balrog", "C", "Cyberdemon", "E", "Elf", "H", "Human");
        ArrayList<Creature> team = new ArrayList<>();
        System.out.println("Species are B = Balrog, C = Cyberdemon, E = Elf, H = Human");
        String name;
        while (!(name = ask("Player name (QUIT when done): ")).equals("QUIT")) {
            String kind = null;
            while (kind == null) kind = kinds.get(ask("Species for " + name + ": "));
            team.add(new Creature(name, kind));
        }
        System.out.println("On your turn type:\n  A to attack\n  P to pass\n  S to show the players\n  Q to quit");
        int now = 0;
        while (team.size() > 1) {
            Creature c = team.get(now % team.size());
            now = team.indexOf(c);
            switch (ask(c.name + ", your move: ")) {
                case "S":
                    for (Creature x : team) System.out.printf("%-14s%-12s%5d%5d%n", x.name, x.species, x.strength, x.hitPoints);
                    break;
                case "P": now++; break;
                case "Q": System.out.println("GOODBYE " + c.name); team.remove(c); break;
                case "A":
                    String who = ask("Attack who? ");
                    Creature e = team.stream().filter(x -> x != c && x.name.equals(who)).findFirst().orElse(null);
                    if (e == null) { System.out.println("No such opponent."); break; }
                    int d = c.getDamage();
                    e.strength = Math.max(e.strength - d, 0);
                    System.out.println(e.name + " takes " + d + " damage from " + c.name);
                    if (e.strength == 0) { System.out.println(e.name + " HAS DIED"); team.remove(e); }
                    now = team.indexOf(c) + 1;
                    break;
                default: System.out.println("Unknown command.");
            }
        }
        if (!team.isEmpty()) System.out.println("*** " + team.get(0).name + " WINS ***");
    }
}

class Creature {
    Random g = new Random();
    String name, species;
    int strength = g.nextInt(60) + 40, hitPoints = g.nextInt(10) + 15;

    Creature(String name, String species) { this.name = name; this.species = species; }

    int getDamage() {
        int d = g.nextInt(hitPoints) + 1;
        boolean balrog = species.equals("Balrog");
        if (balrog) d += g.nextInt(hitPoints) + 1;
        if ((balrog || species.equals("Cyberdemon")) && g.nextDouble() < .05) d += 50;
        if (species.equals("Elf") && g.nextDouble() < .10) d *= 2;
        return d;
    }
}
