package rpg;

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
        if (strength == 0) return 0;
        int sum = 0;
        for (int n = species.equals("Balrog") ? 2 : 1; n > 0; n--) {
            int hit = rand.nextInt(strength) + 1;
            if (species.equals("Cyberdemon") || species.equals("Balrog")) {
                if (rand.nextInt(100) < 5) hit += 50;
            } else if (species.equals("Elf") && rand.nextInt(100) >= 90) {
                hit += hit;
            }
            sum += hit;
        }
        return sum;
    }
}
