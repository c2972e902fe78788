package cs1.fantasy;
public class Creature {
    private int strength = 0;
    private int hitPoints = 0;
    private String name = "";
    private String species = "";
    public void init(String newName, String newSpecies, int newStrength, int newHit) throws IllegalArgumentException {
        if (newStrength < 0 || newHit < 0 || newSpecies == null || !newSpecies.matches("Balrog|Cyberdemon|Elf|Human")) throw new IllegalArgumentException("Invalid creature");
        name = newName; species = newSpecies; strength = newStrength; hitPoints = newHit;
    }
    public String getSpecies() { return species; }
    public String getName() { return name; }
    public int getStrength() { return strength; }
    public int getHitPoints() { return hitPoints; }
    public void setStrength(int v) { if (v < 0) throw new IllegalArgumentException(); strength = v; }
    public void setHitPoints(int v) { if (v < 0) throw new IllegalArgumentException(); hitPoints = v; }
    public void damage(int v) { if (v < 0) throw new IllegalArgumentException(); strength = v >= strength ? 0 : strength - v; }
    public boolean isDead() { return strength == 0; }
    public boolean isNamed(String n) { return name.equalsIgnoreCase(n); }
    public int getDamage() {
        int total = 0, n = species.equals("Balrog") ? 2 : 1;
        for (int i = 1; i <= n; i++) {
            int d = (int) Math.ceil((1 - Math.random()) * hitPoints);
            if (species.equals("Elf")) { if (Math.random() > .9) d *= 2; }
            else if (!species.equals("Human") && Math.random() > .95) d += 50;
            System.out.println("Attack " + i + " does " + d + " damage.");
            total += d;
        }
        return total;
    }
}
