import java.util.ArrayList;
import java.util.Random;
import java.util.Scanner;

public class Arena {
    static Scanner scan = new Scanner(System.in);
    static Random dice = new Random();
    static ArrayList<Creature> heroes = new ArrayList<>();
    static String[] deaths = {" has been slain!", " falls to the dust, dead.", " has perished in battle."};

    public static void main(String[] args) {
        System.out.println("~~~ THE ARENA OF SHADOWS ~~~");
        System.out.println("Many will enter. Only one will walk out.\n");

        while (recruit()) {
            System.out.println();
        }
        if (heroes.size() == 0) {
            System.out.println("The arena stays silent tonight.");
            return;
        }
        System.out.println("\nThe gates slam shut!");
        herald();

        int who = 0;
        while (heroes.size() > 1) {
            Creature hero = heroes.get(who);
            System.out.println("\nThe crowd turns to " + hero.getName() + ".");
            System.out.print("Will you (A)ttack, (P)ass or (Q)uit, " + hero.getName() + "? ");
            String deed = scan.nextLine().trim().toUpperCase();
            if (deed.startsWith("A")) {
                duel(hero);
                who = heroes.indexOf(hero) + 1;
            } else if (deed.startsWith("P")) {
                System.out.println(hero.getName() + " waits in the shadows.");
                who++;
            } else if (deed.startsWith("Q")) {
                System.out.println(hero.getName() + " flees the arena in shame!");
                heroes.remove(hero);
            } else {
                System.out.println("The crowd does not understand.");
            }
            who %= heroes.size();
        }
        System.out.println("\nAll hail " + heroes.get(0).getName() + ", champion of the arena!");
    }

    static boolean recruit() {
        System.out.print("Speak your name, traveller (or 'quit' to close the gates): ");
        String name = scan.nextLine().trim();
        if (name.equalsIgnoreCase("quit"))
            return false;

        String[] races = {"Balrog", "Cyberdemon", "Elf", "Human"};
        while (true) {
            System.out.print("And what manner of creature are you? (B)alrog, (C)yberdemon, (E)lf or (H)uman: ");
            String answer = scan.nextLine().trim().toUpperCase();
            for (String race : races) {
                if (answer.startsWith(race.substring(0, 1))) {
                    Creature hero = new Creature();
                    hero.init(name, race, 60 + dice.nextInt(41), 12 + dice.nextInt(9));
                    heroes.add(hero);
                    System.out.println(name + " the " + race + " steps onto the sand.");
                    return true;
                }
            }
        }
    }

    static void duel(Creature hero) {
        System.out.print("Name your foe: ");
        String name = scan.nextLine().trim();
        for (Creature foe : heroes) {
            if (foe.isNamed(name) && foe != hero) {
                foe.Damage(hero.getDamage());
                if (foe.isDead()) {
                    System.out.println(foe.getName() + deaths[dice.nextInt(deaths.length)]);
                    heroes.remove(foe);
                }
                herald();
                return;
            }
        }
        System.out.println("No such foe stands before you.");
        duel(hero);
    }

    static void herald() {
        System.out.println("Still standing:");
        for (Creature h : heroes)
            System.out.println("  * " + h.getName() + " the " + h.getSpecies() + " has " + h.getStrength()
                    + " strength and " + h.getHitPoints() + " hit points");
    }
}
