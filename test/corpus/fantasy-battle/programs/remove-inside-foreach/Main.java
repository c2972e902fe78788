// Please find the code below. Save as Main.java and run.
import java.util.*;

class Creature {
    int strength = 0;
    int hitPoints = 0;
    String name = "";
    String species = "";

    void init(String newName, String newSpecies, int newStrength, int newHit) throws IllegalArgumentException {
        name = newName;
        species = newSpecies;
        strength = newStrength;
        hitPoints = newHit;
    }
    String getSpecies() { return species; }
    String getName() { return name; }
    int getStrength() { return strength; }
    int getHitPoints() { return hitPoints; }
    void setStrength(int newStrength) throws IllegalArgumentException { strength = newStrength; }
    void setHitPoints(int newHit) throws IllegalArgumentException { hitPoints = newHit; }

    int getDamage() {
        Random rn = new Random();
        int damage = rn.nextInt(hitPoints) + 1;
        System.out.println(species + " attacks for " + damage + " points!");
        if (species.equals("Balrog") || species.equals("Cyberdemon")) {
            if (rn.nextInt(100) < 5) {
                damage = damage + 50;
                System.out.println("Demonic attack inflicts 50 additional damage points!");
            }
        }
        if (species.equals("Elf") && rn.nextInt(10) == 0) {
            System.out.println("Magical attack inflicts " + damage + " additional damage points!");
            damage = damage * 2;
        }
        if (species.equals("Balrog")) {
            int damage2 = rn.nextInt(hitPoints) + 1;
            System.out.println("Balrog speed attack inflicts " + damage2 + " additional damage points!");
            damage = damage + damage2;
        }
        return damage;
    }
    void Damage(int damage) throws IllegalArgumentException { strength = strength - damage; }
    boolean isDead() { return strength <= 0; }
    boolean isNamed(String aName) { return name.equals(aName); }
}

public class Main {
    public static void main(String args[]) {
        Scanner s = new Scanner(System.in);
        List<Creature> al = new ArrayList<Creature>();
        System.out.println("Welcome to the Fantasy Game");
        while (true) {
            System.out.println("Enter player's name ('quit' when no more players): ");
            String nm = s.next();
            if (nm.equalsIgnoreCase("quit"))
                break;
            System.out.println(nm + ", which species are you?\nb/B: Balrog\nc/C: Cyberdemon\ne/E: Elf\nh/H: Human");
            String sp = s.next();
            Creature ob = new Creature();
            if (sp.equalsIgnoreCase("b")) ob.init(nm, "Balrog", 82, 15);
            else if (sp.equalsIgnoreCase("c")) ob.init(nm, "Cyberdemon", 61, 13);
            else if (sp.equalsIgnoreCase("e")) ob.init(nm, "Elf", 43, 11);
            else ob.init(nm, "Human", 109, 11);
            al.add(ob);
        }
        System.out.println("NAME | SPECIES | STRENGTH | HIT POINTS");
        for (Creature c : al)
            System.out.println(c.name + " | " + c.species + " | " + c.strength + " | " + c.hitPoints);

        while (al.size() > 1) {
            for (Creature c : al) {
                System.out.println(c.name + ", select one of the following options:\na/A: Attack an opponent\np/P: Pass (go to the next player)\nq/Q: Quit the game");
                String op = s.next();
                if (op.equalsIgnoreCase("a")) {
                    System.out.println("Which player are you attacking?");
                    String nm = s.next();
                    for (int k = 0; k < al.size(); k++) {
                        Creature d = al.get(k);
                        if (d.isNamed(nm)) {
                            d.Damage(c.getDamage());
                            System.out.println("Strength of " + d.name + " is now " + d.strength);
                            if (d.isDead()) {
                                System.out.println("Sorry, " + d.name + ", but you are dead. Thanks for playing!");
                                al.remove(d);
                            }
                        }
                    }
                } else if (op.equalsIgnoreCase("q")) {
                    System.exit(0);
                }
            }
        }
        System.out.println(al.get(0).name + " You Won!");
    }
}
