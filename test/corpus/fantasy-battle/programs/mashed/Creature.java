import java.util.*;

public class Creature {
    private static Random dice = new Random();
    private int strength = 0;
    private int hitPoints = 0;
    private String name = "";
    private String species = "";


    public void init(String newName, String newSpecies, int newStrength, int newHit) {
        name = newName;
        species = newSpecies;
        strength = newStrength;
        hitPoints = newHit;
    }

    public void setStrength(int newStrength) {
        strength = newStrength;
    }

    public void setHitPoints(int newHit) {
        hitPoints = newHit;
    }

    public void Damage(int damage) {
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
        System.out.print("damage"+total);
        return total;
    }

    private int strike() {
        if (hitPoints == 0) return 0;
        int r = dice.nextInt(hitPoints) + 1;

        if ((species.equals("Balrog") || species.equals("Cyberdemon")) && dice.nextInt(100) < 5) {

            r += 50;
        }
        if (species.equals("Elf") && dice.nextInt(100) < 10) {

            r *= 2;
        }
        return r;
    }
}
