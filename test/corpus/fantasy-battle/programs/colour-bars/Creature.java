import java.util.Random;

public class Creature {
    private int strength = 0;
    private int hitPoints = 0;
    private String name = "";
    private String species = "";
    static Random r = new Random();

    public void init(String newName, String newSpecies, int newStrength, int newHit) throws IllegalArgumentException {
        String[] allowed = {"Balrog", "Cyberdemon", "Elf", "Human"};
        for (String a : allowed) {
            if (a.equals(newSpecies) && newStrength >= 0 && newHit >= 0) {
                name = newName;
                species = a;
                strength = newStrength;
                hitPoints = newHit;
                return;
            }
        }
        throw new IllegalArgumentException("bad creature");
    }

    public void setStrength(int newStrength) throws IllegalArgumentException {
        if (newStrength < 0) throw new IllegalArgumentException("bad strength");
        strength = newStrength;
    }
    public void setHitPoints(int newHit) throws IllegalArgumentException {
        if (newHit < 0) throw new IllegalArgumentException("bad hit points");
        hitPoints = newHit;
    }
    public int getStrength() {
        return strength;
    }
    public int getHitPoints() {
        return hitPoints;
    }
    public String getSpecies() {
        return species;
    }
    public String getName() {
        return name;
    }

    public int getDamage() {
        int dmg = 0;
        int hitsLeft = 1;
        if (species.equals("Balrog")) hitsLeft++;
        while (hitsLeft > 0) {
            dmg += hitPoints - r.nextInt(hitPoints);
            if (species.equals("Balrog") || species.equals("Cyberdemon")) {
                if (r.nextInt(20) == 0) {
                    System.out.println(Colours.RED + "DEMONIC CRIT!!!" + Colours.RESET);
                    dmg += 50;
                }
            }
            hitsLeft--;
        }
        if (species.equals("Elf") && r.nextInt(10) == 0) {
            System.out.println(Colours.CYAN + "MAGIC CRIT!!!" + Colours.RESET);
            dmg *= 2;
        }
        System.out.println("POW! " + Colours.YELLOW + dmg + Colours.RESET + " damage!");
        return dmg;
    }

    public void Damage(int damage) throws IllegalArgumentException {
        if (damage < 0) throw new IllegalArgumentException("bad damage");
        strength -= damage;
        if (strength <= 0) strength = 0;
    }
    public boolean isDead() {
        return strength == 0;
    }
    public boolean isNamed(String aName) {
        return name.equals(aName);
    }
}
