package rpg;

import java.io.*;
import java.util.*;

public class Driver {
    static BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
    static Vector<Creature> players = new Vector<>();

    static String prompt(String p) throws IOException {
        System.out.print(p);
        String s = reader.readLine();
        if (s == null) System.exit(0);
        return s.trim();
    }

    static void show() {
        System.out.println("+--------------+------------+-----+-----+");
        System.out.println("| Player       | Race       | Str | Hit |");
        System.out.println("+--------------+------------+-----+-----+");
        for (Creature c : players)
            System.out.printf("| %-12s | %-10s | %3d | %3d |\n", c.getName(), c.getSpecies().toUpperCase(), c.getStrength(), c.getHitPoints());
        System.out.println("+--------------+------------+-----+-----+");
    }

    static void game() throws IOException {
        Map<String, String> races = new HashMap<>();
        races.put("b", "Balrog"); races.put("c", "Cyberdemon"); races.put("e", "Elf"); races.put("h", "Human");
        players.clear();
        String name;
        while (!(name = prompt("Name of new player (or quit): ")).equalsIgnoreCase("quit")) {
            String race = null;
            while (race == null) race = races.get(prompt("Choose a race for " + name + " - b) Balrog c) Cyberdemon e) Elf h) Human: ").toLowerCase());
            Creature c = new Creature();
            c.init(name, race, 100 + (int) (Math.random() * 51), 10);
            players.add(c);
        }
        if (players.isEmpty()) return;
        show();
        Creature now = players.get(0);
        while (players.size() > 1) {
            String move = prompt("Your move, " + now.getName() + "! a) attack p) pass q) quit: ").toLowerCase();
            if (move.equals("a")) {
                List<String> others = new ArrayList<>();
                for (Creature c : players) if (c != now) others.add(c.getName());
                String who = prompt("Attack who? " + others + ": ");
                if (!others.contains(who)) continue;
                Creature victim = null;
                for (Creature c : players) if (c.isNamed(who)) victim = c;
                int before = victim.getStrength();
                victim.Damage(now.getDamage());
                System.out.println(who + "'s strength: " + before + " -> " + victim.getStrength());
                if (victim.isDead()) {
                    System.out.println(now.getName() + " killed " + who + "!");
                    players.remove(victim);
                    show();
                }
                prompt("(press Enter to continue)");
            } else if (!move.equals("p") && !move.equals("q")) continue;
            Creature next = players.get((players.indexOf(now) + 1) % players.size());
            if (move.equals("q")) {
                players.remove(now);
                System.out.println(now.getName() + " gave up.");
                show();
            }
            now = next;
        }
        System.out.println("*** " + players.get(0).getName() + " WINS ***");
    }

    public static void main(String[] args) throws IOException {
        do {
            game();
        } while (prompt("Play again? (y/n): ").equalsIgnoreCase("y"));
    }
}
