/** One player of the Fantasy Game. */
public class Creature {
    private static final int DEMONIC_PERCENT = 5;
    private static final int DEMONIC_BONUS = 50;
    private static final int MAGIC_PERCENT = 10;

    private int strength = 0;
    private int hitPoints = 0;
    private String name = "";
    private String species = "";

    /** Sets every field, or none if a value is not allowed. */
    public void init(String newName, String newSpecies, int newStrength, int newHit) {
        if (!isSpecies(newSpecies)) {
            throw new IllegalArgumentException("Unknown species: " + newSpecies);
        }
        requireNotNegative(newStrength, "Strength");
        requireNotNegative(newHit, "Hit points");
        name = newName;
        species = newSpecies;
        strength = newStrength;
        hitPoints = newHit;
    }

    public String getName() {
        return name;
    }

    public boolean isNamed(String aName) {
        return name.equals(aName);
    }

    public String getSpecies() {
        return species;
    }

    public int getStrength() {
        return strength;
    }

    public void setStrength(int newStrength) {
        requireNotNegative(newStrength, "Strength");
        strength = newStrength;
    }

    public int getHitPoints() {
        return hitPoints;
    }

    public void setHitPoints(int newHit) {
        requireNotNegative(newHit, "Hit points");
        hitPoints = newHit;
    }

    public boolean isDead() {
        return strength == 0;
    }

    /** Takes the damage off this creature's strength, which stops at 0. The handout gives the capital D. */
    public void Damage(int damage) {
        requireNotNegative(damage, "Damage");
        strength = Math.max(0, strength - damage);
    }

    /** Returns the damage that this creature inflicts in one round of combat. */
    public int getDamage() {
        int damage = attackOnce();
        if (species.equals("Balrog")) {
            damage += attackOnce();
        }
        return damage;
    }

    private int attackOnce() {
        if (hitPoints == 0) {
            return 0;
        }
        int damage = roll(1, hitPoints);
        if (isDemon() && roll(1, 100) <= DEMONIC_PERCENT) {
            damage += DEMONIC_BONUS;
        }
        if (species.equals("Elf") && roll(1, 100) <= MAGIC_PERCENT) {
            damage *= 2;
        }
        return damage;
    }

    private boolean isDemon() {
        return species.equals("Balrog") || species.equals("Cyberdemon");
    }

    /** Returns a random integer from low to high, inclusive. */
    static int roll(int low, int high) {
        return low + (int) (Math.random() * (high - low + 1));
    }

    private static boolean isSpecies(String text) {
        return "Balrog".equals(text) || "Cyberdemon".equals(text) || "Elf".equals(text) || "Human".equals(text);
    }

    private static void requireNotNegative(int value, String what) {
        if (value < 0) {
            throw new IllegalArgumentException(what + " cannot be negative: " + value);
        }
    }
}
