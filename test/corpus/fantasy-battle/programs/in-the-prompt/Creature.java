import java.util.*;

public class Creature {
    private static Random dice = new Random();
    private int strength = 0;
    private int hitPoints = 0;
    private String name = "";
    private String species = "";


    public void init(String newName, String newSpecies, int newStrength, int newHit) {
        if (!Arrays.asList("Balrog", "Cyberdemon", "Elf", "Human").contains(newSpecies)) throw new IllegalArgumentException("bad species");
        if (newStrength < 0 || newHit < 0) throw new IllegalArgumentException("negative value");
        name = newName;
        species = newSpecies;
        strength = newStrength;
        hitPoints = newHit;
    }

    public void setStrength(int newStrength) {
        if (newStrength < 0) throw new IllegalArgumentException("negative strength");
        strength = newStrength;
    }

    public void setHitPoints(int newHit) {
        if (newHit < 0) throw new IllegalArgumentException("negative hit points");
        hitPoints = newHit;
    }

    public void Damage(int damage) {
        if (damage < 0) throw new IllegalArgumentException("negative damage");
        strength = Math.max(0, strength - damage);
    }

    public int getStrength() { return strength; }
    public int getHitPoints() { return hitPoints; }
    public String getName() { return name; }
    public String getSpecies() { return species; }
    public boolean isDead() { return strength == 0; }
    public boolean isNamed(String aName) { return name.equals(aName); }

    public int getDamage() {
        int total = strike();
        if (species.equals("Balrog")) {

            total += strike();
        }

        return total;
    }

    private int strike() {
        if (strength == 0) return 0;
        int r = dice.nextInt(strength) + 1;

        if ((species.equals("Balrog") || species.equals("Cyberdemon")) && dice.nextInt(100) < 5) {

            r += 50;
        }
        if (species.equals("Elf") && dice.nextInt(100) < 10) {

            r *= 2;
        }
        return r;
    }
}
