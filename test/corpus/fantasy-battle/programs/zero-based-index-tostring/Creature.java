public class Creature {
    private String name;
    private String species;
    private int strength;
    private int hitPoints;
    public Creature() { this("", "", 0, 0); }
    public Creature(String species, String name, int strength, int hitPoints) { this.species = species; this.name = name; this.strength = strength; this.hitPoints = hitPoints; }
    public String getName() { return name; }
    public String getSpecies() { return species; }
    public int getStrength() { return strength; }
    public void setStrength(int strength) { this.strength = strength; }
    public int getHitPoints() { return hitPoints; }
    public void setHitPoints(int hitPoints) { this.hitPoints = hitPoints; }
    public int getDamage() {
        java.util.Random random = new java.util.Random();
        int damage = random.nextInt(strength) + 1;
        if ("B".equals(species) || "C".equals(species)) damage += random.nextInt(100) < 5 ? 50 : 0;
        if ("E".equals(species)) damage += random.nextInt(100) < 10 ? damage : 0;
        if ("B".equals(species)) damage += random.nextInt(strength) + 1;
        return damage;
    }
    @Override public String toString() { return "Creature [name=" + name + ", species=" + species + ", strength=" + strength + ", hitPoints=" + hitPoints + "]"; }
}
