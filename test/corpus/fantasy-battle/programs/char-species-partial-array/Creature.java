import java.util.Random;
public class Creature {
    private char species = ' ';
    private String name = "";
    private int strength = 0, hitPoints = 0;
    public void setName(String n) { name = n; }
    public void setSpecies(char c) {
        c = Character.toUpperCase(c);
        if ("BCEH".indexOf(c) < 0) throw new IllegalArgumentException("bad species");
        species = c;
    }
    public void setStrength(int s) { if (s < 0) throw new IllegalArgumentException(); strength = s; }
    public void setHitPoints(int h) { if (h < 0) throw new IllegalArgumentException(); hitPoints = h; }
    public String getName() { return name; }
    public int getStrength() { return strength; }
    public int getHitPoints() { return hitPoints; }
    public String getSpecies() {
        return species == 'B' ? "Balrog" : species == 'C' ? "Cyberdemon" : species == 'E' ? "Elf" : species == 'H' ? "Human" : "";
    }
    public int getDamage() {
        Random r = new Random();
        int total = 0;
        for (int k = 0; k < (species == 'B' ? 2 : 1); k++) {
            int d = hitPoints - r.nextInt(hitPoints);
            if (species == 'E' && r.nextInt(10) == 7) d += d;
            if ((species == 'B' || species == 'C') && r.nextInt(20) == 13) d += 50;
            total += d;
        }
        return total;
    }
    public void Damage(int d) { strength = d > strength ? 0 : strength - d; }
    public boolean isDead() { return strength == 0; }
    public boolean isNamed(String n) { return name.equalsIgnoreCase(n); }
}
