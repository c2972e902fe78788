public class Creature {
    private int strength = 0;
    private int hitPoints = 0;
    private String name = "";
    private String species = "";

    public void init(String newName, String newSpecies, int newStrength, int newHit) {
        if (!newSpecies.matches("Balrog|Cyberdemon|Elf|Human")) throw new IllegalArgumentException("species");
        if (newStrength < 0 || newHit < 0) throw new IllegalArgumentException("negative");
        name = newName;
        species = newSpecies;
        strength = newStrength;
        hitPoints = newHit;
    }
    public void setStrength(int newStrength) {
        if (newStrength < 0) throw new IllegalArgumentException("negative");
        strength = newStrength;
    }
    public void setHitPoints(int newHit) {
        if (newHit < 0) throw new IllegalArgumentException("negative");
        hitPoints = newHit;
    }
    public int getStrength() { return strength; }
    public int getHitPoints() { return hitPoints; }
    public String getName() { return name; }
    public String getSpecies() { return species; }
    public boolean isDead() { return strength == 0; }
    public boolean isNamed(String aName) { return name.equals(aName); }
    public void Damage(int damage) {
        if (damage < 0) throw new IllegalArgumentException("negative");
        strength = Math.max(0, strength - damage);
    }
    public int getDamage() {
        int damage = (int) (Math.random() * hitPoints) + 1;
        System.out.println("This " + species + " attacks for " + damage + " points!");
        if (species.equals("Balrog") || species.equals("Cyberdemon")) {
            if (Math.random() < 0.05) {
                damage += 50;
                System.out.println("Demonic attack inflicts 50 additional damage points!");
            }
        }
        if (species.equals("Elf") && Math.random() < 0.1) {
            System.out.println("Magical attack inflicts " + damage + " additional damage points!");
            damage *= 2;
        }
        if (species.equals("Balrog")) {
            int damage2 = (int) (Math.random() * hitPoints) + 1;
            System.out.println("Balrog speed attack inflicts " + damage2 + " additional damage points!");
            damage += damage2;
        }
        return damage;
    }
}
