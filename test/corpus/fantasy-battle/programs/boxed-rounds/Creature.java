import java.util.Random;

public class Creature {

    // ---------- fields ----------
    private int strength = 0;
    private int hitPoints = 0;
    private String name = "";
    private String species = "";
    private final Random rng = new Random();

    // ---------- setup ----------
    public void init(String newName, String newSpecies, int newStrength, int newHit) throws IllegalArgumentException {
        if (!validSpecies(newSpecies)) {
            throw new IllegalArgumentException("species = " + newSpecies);
        } else if (newStrength < 0) {
            throw new IllegalArgumentException("strength = " + newStrength);
        } else if (newHit < 0) {
            throw new IllegalArgumentException("hitPoints = " + newHit);
        } else {
            name = newName;
            species = newSpecies;
            strength = newStrength;
            hitPoints = newHit;
        }
    }

    private static boolean validSpecies(String s) {
        return s != null && (s.equals("Balrog") || s.equals("Cyberdemon") || s.equals("Elf") || s.equals("Human"));
    }

    // ---------- getters / setters ----------
    public String getName()    { return name; }
    public String getSpecies() { return species; }
    public int getStrength()   { return strength; }
    public int getHitPoints()  { return hitPoints; }

    public void setStrength(int newStrength) throws IllegalArgumentException {
        if (newStrength < 0) {
            throw new IllegalArgumentException("strength = " + newStrength);
        }
        strength = newStrength;
    }

    public void setHitPoints(int newHit) throws IllegalArgumentException {
        if (newHit < 0) {
            throw new IllegalArgumentException("hitPoints = " + newHit);
        }
        hitPoints = newHit;
    }

    // ---------- combat ----------
    public int getDamage() {
        boolean demon = species.equals("Balrog") || species.equals("Cyberdemon");
        int swings = species.equals("Balrog") ? 2 : 1;
        int sum = 0;
        for (int n = 1; n <= swings; n++) {
            int amount = rng.nextInt(1, hitPoints + 1);
            String note = "";
            if (demon && rng.nextDouble() < 0.05) {
                amount += 50;
                note = " (DEMONIC)";
            }
            if (species.equals("Elf") && rng.nextDouble() < 0.10) {
                amount *= 2;
                note = " (MAGIC x2)";
            }
            System.out.println(">> Hit " + n + ": " + amount + " damage" + note);
            sum += amount;
        }
        return sum;
    }

    public void Damage(int damage) throws IllegalArgumentException {
        if (damage < 0) {
            throw new IllegalArgumentException("damage = " + damage);
        }
        int left = strength - damage;
        strength = (left > 0) ? left : 0;
    }

    public boolean isDead()              { return strength == 0; }
    public boolean isNamed(String aName) { return name.equals(aName); }
}
