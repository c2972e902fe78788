import java.util.Random;

/**
 * One fighter in the fantasy game.
 */
public class Creature {
    public static final int DEMONIC_CHANCE = 5;
    public static final int DEMONIC_BONUS = 50;
    public static final int MAGIC_CHANCE = 10;

    private int strength = 0;
    private int hitPoints = 0;
    private String name = "";
    private String species = "";

    /**
     * Gives the creature all of its values.
     * @throws IllegalArgumentException for a negative number or unknown species
     */
    public void init(String newName, String newSpecies, int newStrength, int newHit) throws IllegalArgumentException {
        checkNotNegative(newStrength);
        checkNotNegative(newHit);
        switch (newSpecies) {
            case "Balrog":
            case "Cyberdemon":
            case "Elf":
            case "Human":
                this.species = newSpecies;
                break;
            default:
                throw new IllegalArgumentException(newSpecies + " is not a species.");
        }
        this.name = newName;
        this.strength = newStrength;
        this.hitPoints = newHit;
    }

    /** @return the species */
    public String getSpecies() {
        return this.species;
    }

    /** @return the name */
    public String getName() {
        return this.name;
    }

    /** @return the strength */
    public int getStrength() {
        return this.strength;
    }

    /** @return the hit points */
    public int getHitPoints() {
        return this.hitPoints;
    }

    /** @param newStrength the strength to set */
    public void setStrength(int newStrength) throws IllegalArgumentException {
        checkNotNegative(newStrength);
        this.strength = newStrength;
    }

    /** @param newHit the hit points to set */
    public void setHitPoints(int newHit) throws IllegalArgumentException {
        checkNotNegative(newHit);
        this.hitPoints = newHit;
    }

    /**
     * Works out one round of damage. The roll goes up to the creature's
     * strength, because that is what the sample run does.
     * @return the damage
     */
    public int getDamage() {
        Random generator = new Random();
        int damage = generator.nextInt(this.strength) + 1;
        int percent = generator.nextInt(100) + 1;

        if (this.species.equals("Elf")) {
            if (percent <= MAGIC_CHANCE) {
                damage = damage * 2;
            }
        } else if (!this.species.equals("Human")) {
            // Everything else is a demon
            if (percent <= DEMONIC_CHANCE) {
                damage = damage + DEMONIC_BONUS;
            }
            if (this.species.equals("Balrog")) {
                int secondAttack = generator.nextInt(this.strength) + 1;
                damage = damage + secondAttack;
            }
        }
        return damage;
    }

    /** @param damage how much strength to take away */
    public void Damage(int damage) throws IllegalArgumentException {
        checkNotNegative(damage);
        if (damage >= this.strength) {
            this.strength = 0;
        } else {
            this.strength -= damage;
        }
    }

    /** @return true when no strength is left */
    public boolean isDead() {
        return this.strength == 0;
    }

    /** @return true when aName is this creature's name */
    public boolean isNamed(String aName) {
        return this.name.equals(aName);
    }

    private void checkNotNegative(int value) {
        if (value < 0) {
            throw new IllegalArgumentException("The value must not be negative.");
        }
    }
}
