import java.util.Arrays;
import java.util.Random;

public class Creature {
    private static Random fate = new Random();

    private int strength = 0;
    private int hitPoints = 0;
    private String name = "";
    private String species = "";

    public void init(String newName, String newSpecies, int newStrength, int newHit) throws IllegalArgumentException {
        if (!Arrays.asList("Balrog", "Cyberdemon", "Elf", "Human").contains(newSpecies))
            throw new IllegalArgumentException("No such beast walks this land");
        if (Math.min(newStrength, newHit) < 0)
            throw new IllegalArgumentException("Negative stats are forbidden");
        name = newName;
        species = newSpecies;
        strength = newStrength;
        hitPoints = newHit;
    }

    public int getDamage() {
        int blow = 1 + fate.nextInt(hitPoints);
        switch (species) {
            case "Balrog":
                blow += hellfire();
                System.out.println("The flaming whip cracks a second time!");
                blow += 1 + fate.nextInt(hitPoints) + hellfire();
                break;
            case "Cyberdemon":
                blow += hellfire();
                break;
            case "Elf":
                if (fate.nextInt(10) == 7) {
                    System.out.println("Ancient magic doubles the blow!");
                    blow *= 2;
                }
                break;
        }
        System.out.println(name + " the " + species + " strikes for " + blow + " damage!");
        return blow;
    }

    private int hellfire() {
        if (fate.nextInt(20) == 13) {
            System.out.println("The ground splits with demonic fury! (+50)");
            return 50;
        }
        return 0;
    }

    public void Damage(int damage) throws IllegalArgumentException {
        if (damage < 0)
            throw new IllegalArgumentException("Wounds do not heal");
        setStrength(Math.max(strength - damage, 0));
    }

    public void setStrength(int newStrength) throws IllegalArgumentException {
        if (newStrength < 0)
            throw new IllegalArgumentException("Negative stats are forbidden");
        strength = newStrength;
    }

    public void setHitPoints(int newHit) throws IllegalArgumentException {
        if (newHit < 0)
            throw new IllegalArgumentException("Negative stats are forbidden");
        hitPoints = newHit;
    }

    public int getStrength() { return strength; }

    public int getHitPoints() { return hitPoints; }

    public String getName() { return name; }

    public String getSpecies() { return species; }

    public boolean isDead() { return strength == 0; }

    public boolean isNamed(String aName) { return name.equals(aName); }
}
