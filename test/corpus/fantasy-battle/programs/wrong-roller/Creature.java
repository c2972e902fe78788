import java.util.Random;
public class Creature {
    private int strength = 0, hitPoints = 0;
    private String name = "", species = "";
    public void init(String n, String s, int st, int h) {
        if (st < 0 || h < 0 || !(s.equals("Elf") || s.equals("Human") || s.equals("Balrog") || s.equals("Cyberdemon"))) throw new IllegalArgumentException();
        name = n; species = s; strength = st; hitPoints = h;
    }
    public void setStrength(int s) { if (s < 0) throw new IllegalArgumentException(); strength = s; }
    public void setHitPoints(int s) { if (s < 0) throw new IllegalArgumentException(); hitPoints = s; }
    public int getStrength() { return strength; }
    public int getHitPoints() { return hitPoints; }
    public String getName() { return name; }
    public String getSpecies() { return species; }
    public boolean isDead() { return strength == 0; }
    public boolean isNamed(String s) { return s.equals(name); }
    public void Damage(int d) { if (d < 0) throw new IllegalArgumentException(); strength = d >= strength ? 0 : strength - d; }
    public int getDamage() {
        Random r = new Random();
        int d = r.nextInt(hitPoints) + 1;
        if (species.equals("Elf") && r.nextDouble() < 0.10) d *= 2;
        if ((species.equals("Balrog") || species.equals("Cyberdemon")) && r.nextDouble() < 0.05) d += 50;
        if (species.equals("Balrog")) d += r.nextInt(hitPoints) + 1;
        return d;
    }
}
