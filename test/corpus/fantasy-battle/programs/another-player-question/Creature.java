public class Creature {
    private static java.util.Random rand = new java.util.Random();
    private String name, species;
    private int strength = rand.nextInt(50) + 50, hitPoints = rand.nextInt(10) + 12;
    public Creature(String name, String species) { this.name = name; this.species = species.toLowerCase(); }
    public String getName() { return name; }
    public int getStrength() { return strength; }
    public int getHitPoints() { return hitPoints; }
    public boolean isAlive() { return strength > 0; }
    public void damage(int d) { strength -= d; if (strength < 0) strength = 0; }
    public int getDamage() {
        int d = swing();
        if (species.equals("balrog")) {
            int e = swing();
            System.out.println("First attack: " + d + ", second attack: " + e);
            d += e;
        }
        System.out.println("Total damage: " + d);
        return d;
    }
    private int swing() {
        int d = rand.nextInt(hitPoints) + 1;
        if (species.equals("elf")) return rand.nextInt(10) == 0 ? d * 2 : d;
        if (species.equals("human")) return d;
        return rand.nextInt(20) == 0 ? d + 50 : d;
    }
    public String toString() { return "Name: " + name + ", Species: " + species + ", Hit points: " + hitPoints + ", Strength: " + strength; }
}
