import java.util.Random;

public class Creature {
    private int strength = 0;
    private int hitPoints = 0;
    private String name = "";
    private String species = "";
    private Random rand = new Random();

    public void init(String newName, String newSpecies, int newStrength, int newHit) throws IllegalArgumentException {
        if (!newSpecies.equals("Balrog") && !newSpecies.equals("Cyberdemon")
                && !newSpecies.equals("Elf") && !newSpecies.equals("Human")) {
            throw new IllegalArgumentException("Invalid species");
        }
        if (newStrength < 0 || newHit < 0) {
            throw new IllegalArgumentException("Values cannot be negative");
        }
        name = newName;
        species = newSpecies;
        strength = newStrength;
        hitPoints = newHit;
    }

    public String getSpecies() {
        return species;
    }

    public void setStrength(int newStrength) throws IllegalArgumentException {
        if (newStrength < 0) {
            throw new IllegalArgumentException("Strength cannot be negative");
        }
        strength = newStrength;
    }

    public int getStrength() {
        return strength;
    }

    public void setHitPoints(int newHit) throws IllegalArgumentException {
        if (newHit < 0) {
            throw new IllegalArgumentException("Hit points cannot be negative");
        }
        hitPoints = newHit;
    }

    public int getHitPoints() {
        return hitPoints;
    }

    public int getDamage() {
        int damage = oneAttack();
        if (species.equals("Balrog")) {
            damage += oneAttack();
        }
        return damage;
    }

    private int oneAttack() {
        int damage = rand.nextInt(hitPoints) + 1;
        if (species.equals("Balrog") || species.equals("Cyberdemon")) {
            if (rand.nextInt(100) < 5) {
                damage += 50;
            }
        }
        if (species.equals("Elf") && rand.nextInt(100) < 10) {
            damage *= 2;
        }
        return damage;
    }

    public void Damage(int damage) throws IllegalArgumentException {
        if (damage < 0) {
            throw new IllegalArgumentException("Damage cannot be negative");
        }
        strength -= damage;
        if (strength < 0) {
            strength = 0;
        }
    }

    public boolean isDead() {
        return strength == 0;
    }

    public String getName() {
        return name;
    }

    public boolean isNamed(String aName) {
        return name.equals(aName);
    }
}
