import java.util.concurrent.ThreadLocalRandom;
public class Creature {
    private int strength = 0, hitPoints = 0;
    private String name = "", species = "";
    private static void check(int n) { if (n < 0) throw new IllegalArgumentException("No negatives"); }
    private static int roll(int n) { return ThreadLocalRandom.current().nextInt(1, n + 1); }
    public void init(String newName, String newSpecies, int newStrength, int newHit) {
        check(newStrength); check(newHit);
        if (!newSpecies.matches("Balrog|Cyberdemon|Elf|Human")) throw new IllegalArgumentException("No such species");
        this.name = newName; this.species = newSpecies; this.strength = newStrength; this.hitPoints = newHit;
    }
    public void setStrength(int newStrength) { check(newStrength); strength = newStrength; }
    public void setHitPoints(int newHit) { check(newHit); hitPoints = newHit; }
    public int getStrength() { return strength; }
    public int getHitPoints() { return hitPoints; }
    public String getSpecies() { return species; }
    public String getName() { return name; }
    public boolean isNamed(String aName) { return name.equals(aName); }
    public boolean isDead() { return strength == 0; }
    public void Damage(int damage) { check(damage); strength -= Math.min(damage, strength); }
    public int getDamage() {
        int dam = roll(hitPoints);
        if (species.equals("Cyberdemon") && roll(100) <= 5) dam += 50;
        if (species.equals("Elf") && roll(100) <= 10) { dam *= 2; System.out.println("MAGIC x2"); }
        if (species.equals("Balrog")) {
            if (roll(100) <= 5) dam += 50;
            dam += roll(hitPoints);
            if (roll(100) <= 5) dam += 50;
        }
        return dam;
    }
    public String toString() { return name + " (" + species + ") str:" + strength + " hp:" + hitPoints; }
}
