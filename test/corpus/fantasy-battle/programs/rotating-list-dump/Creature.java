package fantasygame;

import java.util.concurrent.ThreadLocalRandom;

public class Creature {
    private final String name;
    private final String species;
    private int strength;
    private final int hitPoints;

    public Creature(String name, String species, int strength, int hitPoints) {
        this.name = name;
        this.species = species;
        this.strength = strength;
        this.hitPoints = hitPoints;
    }
    static int die(int sides) { return ThreadLocalRandom.current().nextInt(1, sides + 1); }
    public String getName() { return name; }
    public boolean isDead() { return strength == 0; }
    public void Damage(int damage) { strength = Integer.max(0, strength - damage); }
    public int getDamage() {
        int base = die(hitPoints), extra = 0;
        switch (species) {
            case "Elf":
                if (die(10) == 10) extra = base;
                break;
            case "Balrog":
                extra = die(hitPoints); // and falls through, being a demon too
            case "Cyberdemon":
                if (die(20) == 20) extra += 50;
        }
        System.out.println("base damage = " + base + ", extra damage = " + extra);
        return base + extra;
    }
    @Override
    public String toString() {
        return "Creature{" + "strength=" + strength + ", hitPoints=" + hitPoints + ", name=" + name + ", species=" + species + '}';
    }
}
