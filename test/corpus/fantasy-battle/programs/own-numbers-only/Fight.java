import java.io.*;
import java.util.*;

class Creature {
    final String name, species;
    int strength = 5;
    int hitPoints = 3;

    Creature(String name, String species) { this.name = name; this.species = species; }

    int getDamage() {
        int result = 0, swings = species.equals("Balrog") ? 2 : 1;
        while (swings-- > 0) {
            result += hitPoints - (int) (Math.random() * hitPoints);
            double luck = Math.random();
            if (species.equals("Elf") && luck > 0.9) result *= 2;
            else if (species.matches("Balrog|Cyberdemon") && luck > 0.95) result += 50;
        }
        return result;
    }
}

public class Fight {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        LinkedList<Creature> line = new LinkedList<>();
        while (true) {
            System.out.println("What is your name? Type quit if there are no more players.");
            String name = br.readLine();
            if (name.equalsIgnoreCase("quit")) break;
            int k;
            do {
                System.out.println("What species are you? Type b for Balrog, c for Cyberdemon, e for Elf, h for Human.");
                k = List.of("b", "c", "e", "h").indexOf(br.readLine().toLowerCase());
            } while (k == -1);
            line.add(new Creature(name, List.of("Balrog", "Cyberdemon", "Elf", "Human").get(k)));
        }
        while (line.size() > 1) {
            Creature you = line.peek();
            System.out.println("\n" + you.name + ", you are a " + you.species + " with " + you.strength + " strength and " + you.hitPoints + " hit points.");
            System.out.println("Type a to attack, p to pass or q to quit.");
            String move = br.readLine();
            if (move.equalsIgnoreCase("q")) {
                System.out.println("Thanks for playing, " + line.poll().name + "!");
            } else if (move.equalsIgnoreCase("p")) {
                line.add(line.poll());
            } else if (move.equalsIgnoreCase("a")) {
                System.out.println("Type the name of the player to attack.");
                String name = br.readLine();
                Creature them = null;
                for (Creature c : line) if (c != you && c.name.equals(name)) them = c;
                if (them == null) continue;
                int d = you.getDamage();
                System.out.println("You dealt " + d + " damage.");
                them.strength = Math.max(0, them.strength - d);
                if (them.strength == 0) { System.out.println("You killed " + name + "."); line.remove(them); }
                line.add(line.poll());
            }
        }
        if (!line.isEmpty()) System.out.println("Everyone else is gone. " + line.peek().name + " won the game.");
    }
}
