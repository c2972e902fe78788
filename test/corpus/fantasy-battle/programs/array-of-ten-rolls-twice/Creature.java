import java.util.Random;

public class Creature {
    private int strength = 0, hitPoints = 0;
    private String name = "", species = "";
    private Random dice = new Random();

    public void init(String newName, String newSpecies, int newStrength, int newHit) throws IllegalArgumentException {
        setStrength(newStrength);
        setHitPoints(newHit);
        name = newName;
        species = newSpecies;
    }

    public void setStrength(int newStrength) throws IllegalArgumentException {
        if (newStrength < 0) { throw new IllegalArgumentException("Strength can't be negative"); }
        strength = newStrength;
    }

    public void setHitPoints(int newHit) throws IllegalArgumentException {
        if (newHit < 0) { throw new IllegalArgumentException("Hit points can't be negative"); }
        hitPoints = newHit;
    }

    private int oneAttack() {
        int r = dice.nextInt(hitPoints) + 1;
        int roll = dice.nextInt(100);
        if (species.equals("Elf")) {
            if (roll >= 90) { r += r; }
        } else if (!species.equals("Human")) {
            if (roll >= 95) { r += 50; }
        }
        return r;
    }

    public int getDamage() {
        int total = oneAttack();
        if (species.equals("Balrog")) { total += oneAttack(); }
        return total;
    }

    public void Damage(int damage) throws IllegalArgumentException {
        if (damage < 0) { throw new IllegalArgumentException("Damage can't be negative"); }
        setStrength(Math.max(strength - damage, 0));
    }

    public boolean isDead() { return strength == 0; }
    public boolean isNamed(String aName) { return name.equals(aName); }
    public String getName() { return name; }
    public String getSpecies() { return species; }
    public int getStrength() { return strength; }
    public int getHitPoints() { return hitPoints; }
}
