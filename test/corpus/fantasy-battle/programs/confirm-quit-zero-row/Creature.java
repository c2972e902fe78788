public class Creature implements Fighter {
    static final String[] SPECIES = {"Balrog", "Cyberdemon", "Elf", "Human"};
    private int strength = 0, hitPoints = 0;
    private String name = "", species = "";
    private static int valid(int v) { if (v < 0) throw new IllegalArgumentException(v + " is negative"); return v; }
    public void init(String n, String sp, int s, int h) {
        valid(s); valid(h);
        for (String k : SPECIES) if (k.equalsIgnoreCase(sp)) { name = n; species = k; strength = s; hitPoints = h; return; }
        throw new IllegalArgumentException(sp + " is not a species");
    }
    public void setStrength(int s) { strength = valid(s); }
    public void setHitPoints(int h) { hitPoints = valid(h); }
    public int getStrength() { return strength; }
    public int getHitPoints() { return hitPoints; }
    public String getName() { return name; }
    public String getSpecies() { return species; }
    public boolean isNamed(String n) { return name.compareTo(n) == 0; }
    public boolean isDead() { return strength == 0; }
    public void Damage(int d) { strength -= Math.min(strength, valid(d)); }
    public int getDamage() { return attack(species.equals("Balrog") ? 2 : 1); }
    private int attack(int times) {
        if (times == 0 || hitPoints == 0) return 0;
        int d = (int) (Math.random() * hitPoints + 1), p = (int) (Math.random() * 20);
        if (p == 0 && (species.equals("Balrog") || species.equals("Cyberdemon"))) d += 50;
        if (p <= 1 && species.equals("Elf")) d *= 2;
        return d + attack(times - 1);
    }
    public static void main(String[] args) {
        Creature c = new Creature();
        c.init("Test", "Elf", 50, 10);
        System.out.println("test damage " + c.getDamage());
    }
}
