public class Creature {
    public static final String[] KINDS = {"", "Balrog", "Cyberdemon", "Elf", "Human"};
    private String name;
    private int kind, strength, start, hitPoints;
    public Creature(String name, int kind) {
        this.name = name;
        this.kind = kind;
        start = strength = 60 + 10 * kind;
        hitPoints = 15 + 2 * kind;
    }
    public String getName() { return name; }
    public int getStrength() { return strength; }
    public int getHitPoints() { return hitPoints; }
    public String status() { return name + " (" + KINDS[kind] + ") - strength " + strength + "/" + start + ", hit points " + hitPoints; }
    public void hurt(int d) { strength = strength > d ? strength - d : 0; }
    public int getDamage() {
        java.util.Random r = new java.util.Random();
        int d = r.nextInt(hitPoints) + 1;
        if (kind <= 2 && r.nextInt(100) < 5) d += 50;
        if (kind == 3 && r.nextInt(100) < 10) d *= 2;
        if (kind == 1) d += r.nextInt(hitPoints) + 1 + (r.nextInt(100) < 5 ? 50 : 0);
        return d;
    }
}
