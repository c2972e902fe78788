public abstract class Creature {
    protected static final java.util.Random RNG = new java.util.Random();
    private String name;
    private int strength, hitPoints;
    protected Creature(String name, int strength, int hitPoints) { this.name = name; setStrength(strength); setHitPoints(hitPoints); }
    public abstract String getSpecies();
    public String getName() { return name; }
    public int getStrength() { return strength; }
    public int getHitPoints() { return hitPoints; }
    public void setStrength(int s) { if (s < 0) throw new IllegalArgumentException("negative"); strength = s; }
    public void setHitPoints(int h) { if (h < 0) throw new IllegalArgumentException("negative"); hitPoints = h; }
    public int getDamage() {
        int d = RNG.nextInt(hitPoints) + 1;
        System.out.println(getSpecies() + " attacks for " + d + " points!");
        return d;
    }
    public void Damage(int d) { if (d < 0) throw new IllegalArgumentException("negative"); strength -= Math.min(d, strength); }
    public boolean isDead() { return strength == 0; }
    public boolean isNamed(String n) { return name.equals(n); }
}
