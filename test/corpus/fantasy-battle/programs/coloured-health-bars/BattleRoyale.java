import java.util.*;

enum Species { BALROG, CYBERDEMON, ELF, HUMAN }

class Creature {
    static final int MAX = 100;
    final String name;
    final Species species;
    int strength = MAX;
    final int hitPoints = 20 + new Random().nextInt(11);

    Creature(String name, Species species) { this.name = name; this.species = species; }

    int getDamage() {
        Random rng = new Random();
        int dmg = rng.ints(species == Species.BALROG ? 2 : 1, 1, hitPoints + 1).sum();
        if (species.ordinal() < 2 && rng.nextInt(100) < 5) { System.out.println("Hellfire! (5% chance)"); return dmg + 50; }
        if (species == Species.ELF && rng.nextInt(100) < 10) { System.out.println("Magic! (10% chance)"); return dmg * 2; }
        return dmg;
    }
}

public class BattleRoyale {
    static final String RED = "\u001B[31m", GREEN = "\u001B[32m", RESET = "\u001B[0m";
    static final Scanner IN = new Scanner(System.in);
    static final List<Creature> party = new ArrayList<>();

    static String prompt(String text) { System.out.print(text + "\n>> "); return IN.nextLine().trim(); }

    static void draw(Creature active) {
        System.out.println("+" + "-".repeat(62) + "+");
        for (Creature c : party)
            System.out.printf("| %s %-12s %-10s %s[%-10s]%s HP %3d/%d  ATK %2d     |%n", c == active ? ">" : " ",
                    c.name, c.species, GREEN, "#".repeat((c.strength + 9) / 10), RESET, c.strength, Creature.MAX, c.hitPoints);
        System.out.println("+" + "-".repeat(62) + "+");
    }

    public static void main(String[] args) {
        for (String n; !(n = prompt("Enter your name, hero ('quit' to finish)")).equalsIgnoreCase("quit"); ) {
            Species chosen = null;
            while (chosen == null) {
                String k = prompt("Choose your species: [B]alrog [C]yberdemon [E]lf [H]uman");
                for (Species s : Species.values()) if (s.name().substring(0, 1).equalsIgnoreCase(k)) chosen = s;
            }
            party.add(new Creature(n, chosen));
        }
        int seat = 0, turn = 1;
        while (party.size() > 1) {
            seat %= party.size();
            Creature hero = party.get(seat);
            draw(hero);
            String k = prompt("Turn " + turn + " - " + GREEN + hero.name + RESET + "\n[A]ttack [P]ass [Q]uit").toUpperCase();
            if (k.equals("A")) {
                StringJoiner names = new StringJoiner(", ");
                for (Creature c : party) if (c != hero) names.add(c.name);
                String n = prompt("Choose a target (" + names + ")");
                Optional<Creature> found = party.stream().filter(c -> c != hero && c.name.equalsIgnoreCase(n)).findAny();
                if (found.isEmpty()) continue;
                Creature foe = found.get();
                int dmg = hero.getDamage();
                foe.strength = Math.max(0, foe.strength - dmg);
                System.out.println(RED + foe.name + " -" + dmg + " HP" + RESET);
                if (foe.strength == 0) { System.out.println(RED + foe.name + " has fallen!" + RESET); party.remove(foe); }
                seat = party.indexOf(hero) + 1;
            } else if (k.equals("P")) seat++;
            else if (k.equals("Q")) System.out.println(party.remove(seat).name + " flees the arena!");
            else continue;
            turn++;
        }
        party.forEach(c -> System.out.println(GREEN + "VICTORY! All hail " + c.name + "!" + RESET));
    }
}
