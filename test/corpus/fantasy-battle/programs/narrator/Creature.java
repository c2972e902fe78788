import java.util.Random;

public class Creature {
    private int strength = 0, hitPoints = 0;
    private String name = "", species = "";
    private static Random rand = new Random();

    public void init(String newName, String newSpecies, int newStrength, int newHit) throws IllegalArgumentException {
        if (newStrength < 0 || newHit < 0) throw new IllegalArgumentException("no negatives");
        if (!java.util.Arrays.asList("Balrog", "Cyberdemon", "Elf", "Human").contains(newSpecies)) throw new IllegalArgumentException("bad species");
        name = newName;
        species = newSpecies;
        strength = newStrength;
        hitPoints = newHit;
    }
    public void setStrength(int s) { if (s < 0) throw new IllegalArgumentException(); strength = s; }
    public void setHitPoints(int h) { if (h < 0) throw new IllegalArgumentException(); hitPoints = h; }
    public int getStrength() { return strength; }
    public int getHitPoints() { return hitPoints; }
    public String getName() { return name; }
    public String getSpecies() { return species; }
    public boolean isNamed(String n) { return name.equals(n); }
    public boolean isDead() { return strength <= 0; }
    public void damage(int d) {
        if (d < 0) throw new IllegalArgumentException();
        strength -= d;
        if (strength < 0) strength = 0;
    }
    public int getDamage() {
        if (hitPoints < 1) return 0;
        int d = rand.nextInt(hitPoints) + 1;
        if ((species.equals("Balrog") || species.equals("Cyberdemon")) && rand.nextInt(20) == 0) {
            System.out.println("Demonic attack! 50 extra damage!");
            d += 50;
        }
        if (species.equals("Elf") && rand.nextInt(10) == 0) {
            System.out.println("Magic attack, damage x2!");
            d *= 2;
        }
        if (species.equals("Balrog")) {
            int d2 = rand.nextInt(hitPoints) + 1;
            System.out.println("Balrogs are fast so it gets a 2nd swing worth " + d2);
            d += d2;
        }
        return d;
    }
}
