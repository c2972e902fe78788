import java.util.concurrent.ThreadLocalRandom;
public class Creature {
    private final String name;
    private final Species species;
    private int strength;
    public Creature(Species species, String name) { this.species = species; this.name = name; strength = species.strength; }
    public String getName() { return name; }
    public Species getSpecies() { return species; }
    public int getStrength() { return strength; }
    public int getHitPoints() { return species.hit; }
    private int blow() {
        ThreadLocalRandom r = ThreadLocalRandom.current();
        int d = r.nextInt(1, species.hit + 1);
        if (species.isDemon() && r.nextDouble() < .05) return d + 50;
        if (species == Species.ELF && r.nextDouble() < .10) return 2 * d;
        return d;
    }
    public int getDamage() { return species == Species.BALROG ? blow() + blow() : blow(); }
    public void damage(int d) { strength = Math.max(0, strength - d); }
    public boolean isDead() { return strength == 0; }
}
