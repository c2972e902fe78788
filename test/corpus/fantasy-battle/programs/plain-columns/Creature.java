import java.util.Random;

public class Creature {

    private int strength = 0;
    private int hitPoints = 0;
    private String name = "";
    private String species = "";

    Random gen = new Random();

    public void init(String newName, String newSpecies, int newStrength, int newHit) throws IllegalArgumentException {
        boolean demon = newSpecies.equals("Balrog") || newSpecies.equals("Cyberdemon");
        boolean other = newSpecies.equals("Elf") || newSpecies.equals("Human");
        if ((demon || other) && newStrength >= 0 && newHit >= 0) {
            this.name = newName;
            this.species = newSpecies;
            this.strength = newStrength;
            this.hitPoints = newHit;
        } else {
            throw new IllegalArgumentException("creature data is not correct");
        }
    }

    public String getSpecies() {
        return species;
    }

    public String getName() {
        return name;
    }

    public int getHitPoints() {
        return hitPoints;
    }

    public int getStrength() {
        return strength;
    }

    public void setHitPoints(int newHit) throws IllegalArgumentException {
        if (newHit < 0) {
            throw new IllegalArgumentException("hit points is not correct");
        }
        this.hitPoints = newHit;
    }

    public void setStrength(int newStrength) throws IllegalArgumentException {
        if (newStrength < 0) {
            throw new IllegalArgumentException("strength is not correct");
        }
        this.strength = newStrength;
    }

    // 0 < r <= strength, same as in the textbook
    public int getDamage() {
        int r = gen.nextInt(strength) + 1;
        if (species.equals("Elf")) {
            if (gen.nextFloat() < 0.1f) {
                r = 2 * r;
            }
        }
        if (species.equals("Cyberdemon")) {
            r = r + demonic();
        }
        if (species.equals("Balrog")) {
            int r2 = gen.nextInt(strength) + 1;
            r = r + demonic() + r2 + demonic();
        }
        System.out.println("The damage of " + name + " is " + r);
        return r;
    }

    private int demonic() {
        return gen.nextFloat() < 0.05f ? 50 : 0;
    }

    public void damage(int damage) throws IllegalArgumentException {
        if (damage < 0) {
            throw new IllegalArgumentException("damage is not correct");
        }
        if (strength - damage <= 0) {
            strength = 0;
        } else {
            strength = strength - damage;
        }
    }

    public boolean isDead() {
        return strength == 0;
    }

    public boolean isNamed(String aName) {
        return aName.equals(this.name);
    }
}
