import java.util.Arrays;
import java.util.Random;

public class Creature {
    private int strength = 0;
    private int hitPoints = 0;
    private String name = "";
    private String species = "";
    private Random rand = new Random();

    private static int check(int n) {
        if (n < 0) throw new IllegalArgumentException(n + " is negative");
        return n;
    }
    public void init(String newName, String newSpecies, int newStrength, int newHit) throws IllegalArgumentException {
        if (!Arrays.asList("Balrog", "Cyberdemon", "Elf", "Human").contains(newSpecies))
            throw new IllegalArgumentException("Bad species");
        check(newHit);
        setStrength(newStrength);
        setHitPoints(newHit);
        name = newName;
        species = newSpecies;
    }
    public String getSpecies() { return species; }
    public String getName() { return name; }
    public int getStrength() { return strength; }
    public int getHitPoints() { return hitPoints; }
    public void setStrength(int newStrength) { strength = check(newStrength); }
    public void setHitPoints(int newHit) { hitPoints = check(newHit); }
    public void Damage(int damage) { strength = check(damage) >= strength ? 0 : strength - damage; }
    public boolean isDead() { return strength == 0; }
    public boolean isNamed(String aName) { return name.equals(aName); }

    public int getDamage() {
        int sum = 0;
        int attacks = species.equals("Balrog") ? 2 : 1;
        for (int a = 1; a <= attacks; a++) {
            int r = rand.nextInt(hitPoints) + 1;
            if (species.equals("Elf")) { if (rand.nextInt(10) == 7) r *= 2; }
            else if (!species.equals("Human") && rand.nextInt(20) == 7) r += 50;
            System.out.println("Attack " + a + ": " + r + " damage");
            sum += r;
        }
        System.out.println("Total damage: " + sum);
        return sum;
    }
    public String toString() { return String.format("%12s | %10s | %8d | %10d", name, species, strength, hitPoints); }
}
