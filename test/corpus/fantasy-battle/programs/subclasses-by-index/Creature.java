import java.util.Random;

public abstract class Creature {
    protected static final Random RNG = new Random();
    protected String name = "";
    protected int strength = 0;
    protected int hitPoints = 0;

    public Creature(String name, int strength, int hitPoints) {
        this.name = name;
        setStrength(strength);
        setHitPoints(hitPoints);
    }

    public abstract String getSpecies();

    public int getDamage() {
        int damage = RNG.nextInt(strength) + 1;
        System.out.println(getSpecies() + " attacks for " + damage + " points!");
        return damage;
    }

    public void damage(int damage) {
        if (damage < 0) throw new IllegalArgumentException();
        strength = damage > strength ? 0 : strength - damage;
    }

    public void setStrength(int s) {
        if (s < 0) throw new IllegalArgumentException();
        strength = s;
    }

    public void setHitPoints(int h) {
        if (h < 0) throw new IllegalArgumentException();
        hitPoints = h;
    }

    public int getStrength() { return strength; }
    public int getHitPoints() { return hitPoints; }
    public String getName() { return name; }
    public boolean isDead() { return strength == 0; }
    public boolean isNamed(String aName) { return name.equals(aName); }

    @Override
    public String toString() {
        return "Creature [name=" + name + ", species=" + getSpecies() + ", strength=" + strength + ", hitPoints=" + hitPoints + "]";
    }
}
