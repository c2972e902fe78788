import java.util.Random;

public class Creature {
    private int strength = 0, hitPoints = 0;
    private String name = "", species = "";
    private static Random rand = new Random();

    public void init(String newName, String newSpecies, int newStrength, int newHit) throws IllegalArgumentException {
        if (newStrength < 0 || newHit < 0) throw new IllegalArgumentException("no negatives");
        if (!java.util.Arrays.asList("Balrog", "Cyberdemon", "Elf", "Human").contains(newSpecies)) throw new IllegalArgumentException("bad species");
        name = newName;
        species = newSpecies;
        strength = newStrength;
        hitPoints = newHit;
    }
    public void setStrength(int s) { if (s < 0) System.out.println("cant be negitive"); else strength = s; }
    public void setHitPoints(int h) { if (h < 0) throw new IllegalArgumentException(); hitPoints = h; }
    public int getStrength() { return strength; }
    public int getHitPoints() { return hitPoints; }
    public String getName() { return name; }
    public String getSpecies() { return species; }
    public boolean isNamed(String n) { return name.equals(n); }
    public boolean isDead() { return strength <= 0; }
    public void damage(int d) {
        if (d < 0) throw new IllegalArgumentException();
        strength -= d;
        if (strength < 0) strength = 0;
    }
    public int getDamage() {
        if (hitPoints <= 0) return 0;
        int dmg = (int) Math.ceil((1 - Math.random()) * hitPoints);
        int chance = rand.nextInt(100) + 1;
        if (species.equals("Cyberdemon") && chance <= 5) dmg += 50;
        if (species.equals("Elf") && chance <= 10) dmg = dmg * 2;
        if (species.equals("Balrog")) {
            if (chance <= 5) dmg += 50;
            dmg += rand.nextInt(hitPoints) + 1;
        }
        System.out.println("The " + species + " attacks for " + dmg + " points!");
        return dmg;
    }
}
