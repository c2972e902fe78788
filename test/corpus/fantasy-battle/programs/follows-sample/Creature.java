import java.util.Random;

/**
 * One creature in the fantasy game.
 * Author: (name)
 */
public class Creature
{
    private int strength = 0;
    private int hitPoints = 0;
    private String name = "";
    private String species = "";
    private Random rand = new Random();

    public void init(String newName, String newSpecies, int newStrength, int newHit) throws IllegalArgumentException
    {
        if (!(newSpecies.equals("Balrog") || newSpecies.equals("Cyberdemon")
                || newSpecies.equals("Elf") || newSpecies.equals("Human")))
            throw new IllegalArgumentException("Invalid species: " + newSpecies);
        if (newStrength < 0 || newHit < 0)
            throw new IllegalArgumentException("Values cannot be negative");
        name = newName;
        species = newSpecies;
        strength = newStrength;
        hitPoints = newHit;
    }

    public String getSpecies() { return species; }
    public String getName() { return name; }
    public int getStrength() { return strength; }
    public int getHitPoints() { return hitPoints; }

    public void setStrength(int newStrength) throws IllegalArgumentException
    {
        if (newStrength < 0)
            throw new IllegalArgumentException("Strength cannot be negative");
        strength = newStrength;
    }

    public void setHitPoints(int newHit) throws IllegalArgumentException
    {
        if (newHit < 0)
            throw new IllegalArgumentException("Hit points cannot be negative");
        hitPoints = newHit;
    }

    // outputs and returns the damage for one round
    public int getDamage()
    {
        int damage = rand.nextInt(hitPoints) + 1;
        if (species.equals("Balrog") || species.equals("Cyberdemon"))
        {
            if (rand.nextInt(100) < 5)
            {
                damage += 50;
                System.out.println("Demonic attack inflicts 50 additional damage points!");
            }
        }
        if (species.equals("Elf") && rand.nextInt(10) == 0)
        {
            System.out.println("Magical attack inflicts " + damage + " additional damage points!");
            damage *= 2;
        }
        System.out.println(species + " attacks for " + damage + " points!");
        if (species.equals("Balrog"))
        {
            int damage2 = rand.nextInt(hitPoints) + 1;
            System.out.println("Balrog speed attack inflicts " + damage2 + " additional damage points!");
            damage += damage2;
        }
        return damage;
    }

    public void Damage(int damage) throws IllegalArgumentException
    {
        if (damage < 0)
            throw new IllegalArgumentException("Damage cannot be negative");
        strength = Math.max(0, strength - damage);
    }

    public boolean isDead() { return strength == 0; }
    public boolean isNamed(String aName) { return name.equals(aName); }
}
