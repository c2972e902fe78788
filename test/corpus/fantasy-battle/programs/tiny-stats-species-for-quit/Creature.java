package lab7;

import java.util.Random;

/**
 *
 * @author (name)
 */
public class Creature {

    private int strength = 0;
    private int hitPoints = 0;
    private String name = "";
    private String species = "";
    static Random gen = new Random();

    // UML says init
    public void init(String newName, String newSpecies, int newStrength, int newHit) {
        name = newName;
        species = newSpecies;
        setStrength(newStrength);
        setHitPoints(newHit);
    }

    public void setStrength(int newStrength) {
        if (newStrength >= 0) {
            strength = newStrength;
        } else {
            System.out.println("Error: negative strength");
        }
    }

    public void setHitPoints(int newHit) {
        if (newHit >= 0) {
            hitPoints = newHit;
        } else {
            System.out.println("Error: negative hit points");
        }
    }

    public int getStrength() { return strength; }
    public int getHitPoints() { return hitPoints; }
    public String getName() { return name; }
    public String getSpecies() { return species; }

    public int getDamage() {
        int first = hitPoints - gen.nextInt(hitPoints);
        int second = hitPoints - gen.nextInt(hitPoints);
        double p = gen.nextDouble();
        if (species.equals("Human")) {
            return first;
        } else if (species.equals("Elf")) {
            return p < .10 ? first * 2 : first;
        } else if (species.equals("Cyberdemon")) {
            return p < .05 ? first + 50 : first;
        } else {
            return p < .05 ? first + second + 50 : first + second;
        }
    }

    public void Damage(int damage) {
        strength = strength - damage;
        if (strength < 0) {
            strength = 0;
        }
    }

    public boolean isDead() { return strength == 0; }
    public boolean isNamed(String aName) { return name.equals(aName); }
}
