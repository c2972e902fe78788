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
    public void setStrength(int s) { if (s < 0) throw new IllegalArgumentException(); strength = s; }
    public void setHitPoints(int h) { if (h < 0) throw new IllegalArgumentException(); hitPoints = h; }
    public int getStrength() { return strength; }
    public int getHitPoints() { return hitPoints; }
    public String getName() { return name; }
    public String getSpecies() { return species; }
    public boolean isNamed(String n) { return name.equals(n); }
    public boolean isDead() { return strength <= 0; }
    public void Damage(int d) {
        if (d < 0) throw new IllegalArgumentException();
        strength -= d;
        if (strength < 0) strength = 0;
    }
    public int getDamage() {
        if (hitPoints == 0) return 0;
        int total = swing();
        if (species.equals("Balrog")) total += swing();
        System.out.println(name + " deals " + total + " damage");
        return total;
    }
    private int swing() {
        int r = 1 + rand.nextInt(hitPoints);
        switch (species) {
            case "Elf": return rand.nextDouble() < .1 ? 2 * r : r;
            case "Human": return r;
            default: return rand.nextDouble() < .05 ? r + 50 : r;
        }
    }
    public String toString() {
        return "Name: " + name + "\n  Species: " + species + "\n  Strength: " + strength + "\n  Hit Points: " + hitPoints;
    }
}
