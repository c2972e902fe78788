import java.util.*;
public class Creature {
    private int strength = 0, hitPoints = 0;
    private String name = "", species = "";
    private static void check(boolean ok, String why) { if (!ok) throw new IllegalArgumentException(why); }
    public void init(String newName, String newSpecies, int newStrength, int newHit) {
        check(Arrays.asList("Balrog", "Cyberdemon", "Elf", "Human").contains(newSpecies), "unknown species");
        check(newStrength >= 0 && newHit >= 0, "negative value");
        name = newName; species = newSpecies; strength = newStrength; hitPoints = newHit;
    }
    public void setStrength(int s) { check(s >= 0, "negative strength"); strength = s; }
    public void setHitPoints(int h) { check(h >= 0, "negative hit points"); hitPoints = h; }
    public int getStrength() { return strength; }
    public int getHitPoints() { return hitPoints; }
    public String getName() { return name; }
    public String getSpecies() { return species; }
    public boolean isDead() { return strength == 0; }
    public boolean isNamed(String n) { return name.equals(n); }
    public void Damage(int d) { check(d >= 0, "negative damage"); strength = Math.max(0, strength - d); }
    public int getDamage() {
        if (strength == 0) return 0;
        Random g = new Random();
        int d = g.ints(species.equals("Balrog") ? 2 : 1, 1, strength + 1).sum();
        if (species.matches("Balrog|Cyberdemon") && g.nextFloat() < 0.05f) d += 50;
        else if (species.equals("Elf") && g.nextFloat() < 0.1f) d *= 2;
        System.out.println("Damage: " + d);
        return d;
    }
}
