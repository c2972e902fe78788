import java.security.SecureRandom;
public class Creature {
    private static final SecureRandom DICE = new SecureRandom();
    private int strength, hitPoints;
    private String name, species;
    public Creature(int strength, int hitPoints, String species, String name) {
        if (strength < 0 || hitPoints < 0) throw new IllegalArgumentException("negative");
        this.strength = strength; this.hitPoints = hitPoints; this.species = species; this.name = name;
    }
    public String getName() { return name; }
    public boolean isDead() { return strength < 1; }
    public int getDamage() {
        boolean balrog = species.equalsIgnoreCase("balrog");
        int d = 1 + DICE.nextInt(hitPoints);
        if (balrog) d += 1 + DICE.nextInt(hitPoints);
        if ((balrog || species.equalsIgnoreCase("cyberdemon")) && DICE.nextInt(20) < 1) d += 50;
        if (species.equalsIgnoreCase("elf") && DICE.nextInt(20) < 2) d *= 2;
        return d;
    }
    public void attack(Creature other) {
        int d = getDamage();
        System.out.println(name + " attacks " + other.name + " for " + d + "!");
        if (d >= other.strength) { other.strength = 0; System.out.println(other.name + " has no strength left and is dead."); }
        else { System.out.println(other.name + "'s strength: " + other.strength + " - " + d + " = " + (other.strength - d)); other.strength -= d; }
    }
    public void card() { System.out.println("Player: " + name + "\n   Species: " + species + "\n   Strength: " + strength + "\n   Hit Points: " + hitPoints + "\n"); }
}
