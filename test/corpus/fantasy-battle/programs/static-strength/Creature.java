public class Creature {
    // eclipse said to make these static
    private static int strength = 0;
    private static int hitPoints = 0;
    private String name = "";
    private String species = "";

    public Creature(String n, String s, int str, int hit) {
        name = n;
        species = s;
        setStrength(str);
        setHitPoints(hit);
    }

    public static void setStrength(int newStrength) {
        if (newStrength < 0)
            throw new IllegalArgumentException("negative");
        strength = newStrength;
    }

    public static void setHitPoints(int newHit) {
        if (newHit < 0)
            throw new IllegalArgumentException("negative");
        hitPoints = newHit;
    }

    public int getDamage() {
        int damage = (int) (Math.random() * hitPoints + 1);
        int percent = (int) (Math.random() * 100 + 1);
        if (species.equals("Cyberdemon") && percent <= 5)
            damage += 50;
        else if (species.equals("Elf") && percent <= 10)
            damage *= 2;
        else if (species.equals("Balrog"))
            damage *= 2; // attacks twice
        return damage;
    }

    public void Damage(int damage) {
        if (strength - damage < 0)
            strength = 0;
        else
            strength -= damage;
    }

    public int getStrength() { return strength; }
    public int getHitPoints() { return hitPoints; }
    public String getName() { return name; }
    public String getSpecies() { return species; }
    public boolean isDead() { return strength == 0; }
    public boolean isNamed(String aName) { return name.equalsIgnoreCase(aName); }
}
