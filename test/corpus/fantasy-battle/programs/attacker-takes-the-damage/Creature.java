public class Creature {
    private int strength = 0;
    private int hitPoints = 0;
    private String name = "";
    private String species = "";
    private java.util.Random gen = new java.util.Random();
    public void init(String newName, String newSpecies, int newStrength, int newHit) throws IllegalArgumentException {
        this.name = newName; this.species = newSpecies; this.strength = newStrength; this.hitPoints = newHit;
    }
    public void setStrength(int n) { if (n < 0) throw new IllegalArgumentException(); strength = n; }
    public void setHitPoints(int n) { if (n < 0) throw new IllegalArgumentException(); hitPoints = n; }
    public int getStrength() { return strength; }
    public int getHitPoints() { return hitPoints; }
    public String getName() { return name; }
    public String getSpecies() { return species; }
    public boolean isDead() { return strength == 0; }
    public boolean isNamed(String n) { return name.equalsIgnoreCase(n); }
    public void Damage(int d) { if (d < 0) throw new IllegalArgumentException(); strength = Math.max(strength - d, 0); }
    public int getDamage() {
        int total = 0;
        int hits = species.equals("Balrog") ? 2 : 1;
        for (int i = 0; i < hits; i++) total += gen.nextInt(strength) + 1;
        if (species.equals("Balrog") || species.equals("Cyberdemon")) {
            if (gen.nextInt(100) < 5) { System.out.println("Demonic attack inflicts 50 additional damage points!"); total += 50; }
        } else if (species.equals("Elf") && gen.nextInt(10) == 0) {
            System.out.println("Magical attack inflicts " + total + " additional damage points!");
            total *= 2;
        }
        System.out.println(species + " attacks for " + total + " points!");
        return total;
    }
}
