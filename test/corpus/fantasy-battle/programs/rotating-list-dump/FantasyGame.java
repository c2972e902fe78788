package fantasygame;

import java.util.*;

public class FantasyGame {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        ArrayList<Creature> creatures = new ArrayList<>();
        HashMap<Character, String> menu = new HashMap<>();
        menu.put('b', "Balrog"); menu.put('c', "Cyberdemon"); menu.put('e', "Elf"); menu.put('h', "Human");
        while (true) {
            System.out.println("Enter player's name ('quit' when no more players):");
            String name = sc.next();
            if ("quit".equalsIgnoreCase(name)) break;
            String species;
            do {
                System.out.println("Select species " + menu);
                species = menu.get(sc.next().toLowerCase().charAt(0));
            } while (species == null);
            creatures.add(new Creature(name, species, 40 + Creature.die(60), 10 + Creature.die(15)));
        }
        while (creatures.size() > 1) {
            System.out.println("Current Players: " + creatures);
            Creature first = creatures.get(0);
            System.out.println("Current turn: " + first.getName());
            System.out.println("a/A: Attack an opponent\np/P: Pass\nq/Q: Quit the game");
            String option = sc.next();
            if ("q".equalsIgnoreCase(option)) creatures.remove(0);
            if ("p".equalsIgnoreCase(option)) Collections.rotate(creatures, -1);
            if ("a".equalsIgnoreCase(option)) {
                System.out.println("Which player are you attacking?");
                String name = sc.next();
                for (int i = 1; i < creatures.size(); i++) {
                    if (creatures.get(i).getName().equals(name)) {
                        creatures.get(i).Damage(first.getDamage());
                        if (creatures.removeIf(Creature::isDead)) System.out.println(name + " is dead");
                        Collections.rotate(creatures, -1);
                        break;
                    }
                }
            }
        }
        if (creatures.size() == 1) System.out.println(creatures.get(0) + " is the winner");
    }
}
