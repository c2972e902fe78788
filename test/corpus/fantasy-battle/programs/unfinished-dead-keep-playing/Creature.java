public class Creature {
    private int strength = 0;
    private int hitPoints = 0;
    private String name = "";
    private String species = "";

    public void init(String newName, String newSpecies, int newStrength, int newHit) throws IllegalArgumentException {
        if (newStrength < 0 || newHit < 0) throw new IllegalArgumentException("no negatives");
        name = newName;
        species = newSpecies;
        strength = newStrength;
        hitPoints = newHit;
    }

    public int getDamage() {
        int r = (int) (Math.random() * hitPoints) + 1;
        int chance = (int) Math.random() * 100;
        if (species.equals("Balrog") || species.equals("Cyberdemon")) {
            if (chance < 5) {
                System.out.println("DEMONIC ATTACK");
                r = r + 50;
            }
        }
        if (species.equals("Elf") && chance < 10) {
            System.out.println("MAGIC ATTACK");
            r = r * 2;
        }
        if (species.equals("Balrog")) r = r + (int) (Math.random() * hitPoints) + 1;
        System.out.println("damage: " + r);
        return r;
    }

    public void Damage(int damage) {
        strength -= damage;
        if (isDead()) strength = 0;
    }

    public boolean isDead() { return strength <= 0; }
    public boolean isNamed(String aName) { return name.equals(aName); }
    public String getName() { return name; }
    public String getSpecies() { return species; }
    public int getStrength() { return strength; }
    public int getHitPoints() { return hitPoints; }

    public String toString() {
        return name + "/" + species + "/" + strength + "/" + hitPoints;
    }
}
