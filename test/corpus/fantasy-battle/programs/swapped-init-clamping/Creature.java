public class Creature {
    int strength, hitPoints;
    String name = "", species = "";
    void init(String newSpecies, String newName, int newHit, int newStrength) {
        species = newSpecies; name = newName; setHitPoints(newHit); setStrength(newStrength);
    }
    void setStrength(int s) { strength = Math.max(s, 0); }
    void setHitPoints(int h) { hitPoints = Math.max(h, 0); }
    int getStrength() { return strength; }
    int getHitPoints() { return hitPoints; }
    String getName() { return name; }
    String getSpecies() { return species; }
    void Damage(int d) { setStrength(strength - d); }
    boolean isDead() { return strength <= 0; }
    static int between(int lo, int hi) { return lo + (int) (Math.random() * (hi - lo + 1)); }
    int getDamage() {
        int d = between(1, hitPoints);
        if (species.equals("CyberDemon") || species.equals("Balrog")) {
            if (between(1, 100) <= 5) { d += 50; System.out.println("Demonic attack! +50"); }
        }
        if (species.equals("Elf") && between(1, 100) <= 10) { d *= 2; System.out.println("Magic attack! x2"); }
        if (species.equals("Balrog")) d += between(1, hitPoints);
        System.out.println(name + " inflicts " + d + " damage points");
        return d;
    }
}
