/* Answer: copy both classes into FantasyGameDemo.java */
import java.util.ArrayList;
import java.util.Random;
import java.util.Scanner;

class Creature {
    private String name, species;
    private int strength, hitPoints;

    public Creature() {
        this("", "", 0, 0);
    }

    public Creature(String name, String species, int strength, int hitPoints) {
        this.name = name;
        this.species = species;
        this.strength = strength;
        this.hitPoints = hitPoints;
    }

    public String getName() { return name; }
    public String getSpecies() { return species; }
    public int getStrength() { return strength; }
    public int getHitPoints() { return hitPoints; }
    public void setStrength(int strength) { this.strength = strength; }
    public void setHitPoints(int hitPoints) { this.hitPoints = hitPoints; }

    // All creatures inflict damage which is a random number up to their strength
    public int getDamage() {
        Random rand = new Random();
        int damage = rand.nextInt(strength) + 1;
        if (species.equals("Demon")) {
            if (rand.nextInt(100) < 5)
                damage += 50;
        }
        if (species.equals("Elf")) {
            if (rand.nextInt(100) < 10)
                damage *= 2;
        }
        if (species.equals("Balrog"))
            damage += rand.nextInt(strength) + 1;
        return damage;
    }

    public boolean isDead() { return hitPoints <= 0; }
}

public class FantasyGameDemo {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Random rand = new Random();
        ArrayList<Creature> creatures = new ArrayList<>();
        System.out.println("Welcome to the Fantasy Game");
        while (true) {
            System.out.print("Enter player's name ('quit' when no more players): ");
            String name = sc.nextLine();
            if (name.equalsIgnoreCase("quit")) break;
            System.out.println("1. Balrog\n2. Cyberdemon\n3. Elf\n4. Human");
            System.out.print("Select " + name + "'s species: ");
            int type = Integer.parseInt(sc.nextLine());
            String[] species = {"Balrog", "Cyberdemon", "Elf", "Human"};
            creatures.add(new Creature(name, species[type - 1], rand.nextInt(20) + 10, rand.nextInt(50) + 50));
        }
        printPlayers(creatures);
        int index = 0;
        while (creatures.size() > 1) {
            Creature attacker = creatures.get(index);
            System.out.println("\n" + attacker.getName() + "'s turn");
            System.out.println("1. Attack\n2. Pass\n3. Quit");
            System.out.print("Enter your choice: ");
            int choice = Integer.parseInt(sc.nextLine());
            if (choice == 1) {
                System.out.print("Enter opponent's name: ");
                String opp = sc.nextLine();
                for (Creature c : creatures) {
                    if (c.getName().equalsIgnoreCase(opp)) {
                        c.setHitPoints(c.getHitPoints() - attacker.getDamage());
                        if (c.isDead()) {
                            System.out.println(c.getName() + " is dead and removed from the game.");
                            creatures.remove(c);
                        }
                        break;
                    }
                }
                printPlayers(creatures);
            } else if (choice == 3) {
                creatures.remove(attacker);
                System.out.println(attacker.getName() + " quit the game.");
            }
            index = (index + 1) % creatures.size();
        }
        if (!creatures.isEmpty())
            System.out.println("Winner: " + creatures.get(0).getName());
    }

    private static void printPlayers(ArrayList<Creature> creatures) {
        System.out.println("NAME | SPECIES | STRENGTH | HIT POINTS");
        for (Creature c : creatures)
            System.out.println(c.getName() + " | " + c.getSpecies() + " | " + c.getStrength() + " | " + c.getHitPoints());
    }
}
