package lab7;

import java.util.ArrayList;
import java.util.Scanner;

/**
 *
 * @author (name)
 */
public class Lab7 {

    /**
     * @param args the command line arguments
     */
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        ArrayList<Creature> creatures = new ArrayList<>();
        System.out.println("Welcome to the Fantasy Game 1. Add the game players 2. Players play in turn until only one is left Good Luck!");
        System.out.println("First, lets add some players:");
        String name;
        do {
            System.out.println("Enter player's name ('quit' when no more players):");
            name = input.next();
            System.out.println(name + ", which species are you? b/B: Balrog c/C: Cyberdemon e/E: Elf h/H: Human");
            char letter = input.next().toLowerCase().charAt(0);
            String species = "Human";
            if (letter == 'b') species = "Balrog";
            if (letter == 'c') species = "Cyberdemon";
            if (letter == 'e') species = "Elf";
            if (!name.equalsIgnoreCase("quit")) {
                Creature c = new Creature();
                c.init(name, species, Creature.gen.nextInt(10) + 1, Creature.gen.nextInt(5) + 1);
                creatures.add(c);
            }
        } while (!name.equalsIgnoreCase("quit"));

        System.out.println("The Players are ready! Let the Battle begin!");
        int x = 0;
        while (creatures.size() > 1) {
            if (x >= creatures.size()) x = 0;
            System.out.println("Current Players:");
            for (int j = 0; j < creatures.size(); j++) {
                Creature c = creatures.get(j);
                System.out.println("Name: " + c.getName() + "  Species: " + c.getSpecies() + "  Strength: " + c.getStrength() + "  HP: " + c.getHitPoints());
            }
            Creature player = creatures.get(x);
            System.out.println(player.getName() + ", select one of the following options: a/A: Attack an opponent p/P: Pass (go to the next player) q/Q: Quit the game");
            char pick = input.next().toLowerCase().charAt(0);
            if (pick == 'q') {
                creatures.remove(x);
                x--;
            } else if (pick == 'a') {
                System.out.println("Which player are you attacking?");
                String other = input.next();
                for (int j = 0; j < creatures.size(); j++) {
                    if (j != x && creatures.get(j).isNamed(other)) {
                        creatures.get(j).Damage(player.getDamage());
                        if (creatures.get(j).isDead()) {
                            System.out.println("Sorry, " + other + ", but you are dead. Thanks for playing!");
                            creatures.remove(j);
                            if (j < x) x--;
                        }
                        break;
                    }
                }
            }
            x++;
        }
        if (creatures.size() == 1) {
            System.out.println(creatures.get(0).getName() + ", you are the only remaining player: You Won! Thanks for playing!");
        }
    }
}
