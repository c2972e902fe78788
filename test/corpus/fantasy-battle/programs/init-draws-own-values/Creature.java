import java.util.Random;
public class Creature {
    private Random rand = new Random();
    private String name = "", species = "";
    private int strength = 0, hitPoints = 0;
    public void init(String newName, String letter) throws IllegalArgumentException {
        switch (letter.toLowerCase()) {
            case "b": species = "Balrog"; strength = 70; hitPoints = 13; break;
            case "c": species = "Cyberdeamon"; strength = 55; hitPoints = 12; break;
            case "e": species = "Elf"; strength = 40; hitPoints = 10; break;
            case "h": species = "Human"; strength = 90; hitPoints = 9; break;
            default: throw new IllegalArgumentException("Not a species");
        }
        name = newName;
        strength += rand.nextInt(21);
        hitPoints += rand.nextInt(3);
    }
    public int getStrength() { return strength; }
    public int getHitPoints() { return hitPoints; }
    public String getName() { return name; }
    public String getSpecies() { return species; }
    public boolean isDead() { return strength == 0; }
    public boolean isNamed(String n) { return n.equals(name); }
    public void Damage(int d) { strength = strength - d; if (strength < 0) strength = 0; }
    public int getDamage() {
        int r = rand.nextInt(strength) + 1, r2 = rand.nextInt(strength) + 1, chance = rand.nextInt(100) + 1;
        if (species.equals("Human")) return r;
        if (species.equals("Elf")) return chance <= 10 ? r * 2 : r;
        if (chance <= 5) r += 50;
        return species.equals("Balrog") ? r + r2 : r;
    }
    public String toString() { return name + "  |  " + species + "  |  " + strength + "  |  " + hitPoints; }
}
