import java.util.Random;

public class Creature {
    private int strength = 0;
    private int hitPoints = 0;
    private String name = "";
    private String species = "";
    private static Random rand = new Random();

    public void init(String newName, String newSpecies, int newStrength, int newHit) throws IllegalArgumentException {
        if (!newSpecies.equals("Balrog") && !newSpecies.equals("Cyberdemon") && !newSpecies.equals("Elf") && !newSpecies.equals("Human"))
            throw new IllegalArgumentException("bad species");
        name = newName;
        species = newSpecies;
        setStrength(newStrength);
        setHitPoints(newHit);
    }
    public void setStrength(int newStrength) {
        if (newStrength < 0) throw new IllegalArgumentException("negative strength");
        strength = newStrength;
    }
    public void setHitPoints(int newHit) {
        if (newHit < 0) throw new IllegalArgumentException("negative hit points");
        hitPoints = newHit;
    }
    public int getStrength() { return strength; }
    public int getHitPoints() { return hitPoints; }
    public String getName() { return name; }
    public String getSpecies() { return species; }
    public boolean isDead() { return strength == 0; }
    public boolean isNamed(String aName) { return name.equals(aName); }

    public int getDamage() {
        int damage = rand.nextInt(hitPoints) + 1;
        if (species.equals("Balrog") || species.equals("Cyberdemon")) {
            if (rand.nextInt(10) < 5) {
                System.out.println("DEMONIC ATTACK!!! +50");
                damage += 50;
            }
        }
        if (species.equals("Elf") && rand.nextInt(100) < 10) {
            System.out.println("Magical attack!");
            damage *= 2;
        }
        if (species.equals("Balrog")) {
            damage += rand.nextInt(hitPoints) + 1;
        }
        System.out.println(name + " attacks for " + damage + " points!");
        return damage;
    }
    public void Damage(int damage) {
        if (damage < 0) throw new IllegalArgumentException("negative damage");
        strength -= damage;
    }
}
