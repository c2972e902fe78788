import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.Optional;
import java.util.Random;
import java.util.Scanner;

public class LastOneStanding {
    private static final Scanner IN = new Scanner(System.in);
    private static final Deque<Creature> queue = new ArrayDeque<>();

    public static void main(String[] args) {
        System.out.println("""
                Last One Standing
                -----------------
                Add as many players as you like, then take turns.
                A player whose strength reaches 0 is out.
                """);

        var random = new Random();
        for (var name = read("Add player (or 'quit'): "); !name.equalsIgnoreCase("quit"); name = read("Add player (or 'quit'): ")) {
            var letter = choose("Species of " + name + " - Balrog, Cyberdemon, Elf, Human [b/c/e/h]: ", "bceh");
            var creature = new Creature();
            creature.init(name, Creature.SPECIES.get("bceh".indexOf(letter)), random.nextInt(60, 121), random.nextInt(10, 26));
            queue.addLast(creature);
        }
        leaderboard();

        while (queue.size() > 1) {
            var player = queue.removeFirst();
            switch (choose("[" + player.getName() + "] attack, pass or quit? [a/p/q]: ", "apq")) {
                case 'a' -> {
                    attack(player);
                    queue.addLast(player);
                    leaderboard();
                }
                case 'p' -> queue.addLast(player);
                default -> System.out.println(player.getName() + " withdraws.");
            }
        }
        queue.forEach(c -> System.out.println(c.getName() + " is the last one standing and wins the game."));
    }

    private static void attack(Creature player) {
        Optional<Creature> found;
        do {
            var name = read("Opponent: ");
            found = queue.stream().filter(c -> c.isNamed(name)).findFirst();
        } while (found.isEmpty());

        var opponent = found.get();
        var before = opponent.getStrength();
        opponent.Damage(player.getDamage());
        System.out.printf("%s: strength %d -> %d%n", opponent.getName(), before, opponent.getStrength());
        if (queue.removeIf(Creature::isDead)) {
            System.out.printf("%s killed %s.%n", player.getName(), opponent.getName());
        }
    }

    private static void leaderboard() {
        System.out.println("\nStandings (strongest first)");
        queue.stream()
                .sorted(Comparator.comparingInt(Creature::getStrength).reversed())
                .forEach(c -> System.out.printf("  %s (%s): strength %d, hit points %d%n",
                        c.getName(), c.getSpecies(), c.getStrength(), c.getHitPoints()));
        System.out.println();
    }

    private static String read(String prompt) {
        System.out.print(prompt);
        return IN.nextLine().strip();
    }

    private static char choose(String prompt, String letters) {
        while (true) {
            var line = read(prompt).toLowerCase();
            if (line.length() == 1 && letters.contains(line)) {
                return line.charAt(0);
            }
        }
    }
}
