public class Creature {
    private String name = "", species = "";
    private int strength, hitPoints;
    public Creature(String name, String species, int strength, int hitPoints) { init(name, species, strength, hitPoints); }
    private void init(String n, String sp, int s, int h) { name = n; species = sp; setStrength(s); setHitPoints(h); }
    public void setStrength(int s) { if (s >= 0) strength = s; else System.out.println("Strength cannot be negative"); }
    public void setHitPoints(int h) { if (h >= 0) hitPoints = h; else System.out.println("Hit points cannot be negative"); }
    public String getName() { return name; }
    public String getSpecies() { return species; }
    public int getStrength() { return strength; }
    public int getHitPoints() { return hitPoints; }
    public void Damage(int d) { setStrength(d > strength ? 0 : strength - d); }
    public boolean isDead() { return strength == 0; }
    private int once() {
        int d = new java.util.Random().nextInt(hitPoints) + 1;
        int roll = new java.util.Random().nextInt(100);
        if (roll < 5 && (species.equals("Balrog") || species.equals("Cyberdemon"))) { System.out.println("Demonic attack (5% chance)!"); return d + 50; }
        if (roll < 10 && species.equals("Elf")) { System.out.println("Magical attack (10% chance)!"); return d * 2; }
        return d;
    }
    public int getDamage() {
        int a = once();
        if (!species.equals("Balrog")) { System.out.println(name + " does " + a + " damage"); return a; }
        int b = once();
        System.out.println(name + " attacks 2 times and does " + a + " + " + b + " = " + (a + b) + " damage");
        return a + b;
    }
}
