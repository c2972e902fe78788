public class Creature {
    private String name = "";
    private String species = "";
    private int strength = 0;
    private int hitPoints = 0;

    public void init(String newName, String newSpecies, int newStrength, int newHit) {
        switch (newSpecies) {
            case "Balrog": case "Cyberdemon": case "Elf": case "Human": break;
            default: throw new IllegalArgumentException();
        }
        if (Math.min(newStrength, newHit) < 0) throw new IllegalArgumentException();
        this.name = newName; this.species = newSpecies; this.strength = newStrength; this.hitPoints = newHit;
    }
    public void setStrength(int s) { if (s >= 0) strength = s; else throw new IllegalArgumentException(); }
    public void setHitPoints(int h) { if (h >= 0) hitPoints = h; else throw new IllegalArgumentException(); }
    public void damage(int d) { if (d >= 0) strength -= Math.min(strength, d); else throw new IllegalArgumentException(); }
    public String getName() { return name; }
    public String getSpecies() { return species; }
    public int getStrength() { return strength; }
    public int getHitPoints() { return hitPoints; }
    public boolean isDead() { return strength == 0; }
    public boolean isNamed(String aName) { return name.equals(aName); }

    public int getDamage() {
        int d = strike();
        if (species.equals("Balrog")) {
            System.out.println(name + " is fast and attacks again!");
            d += strike();
        }
        return d;
    }
    private int strike() {
        int d = 1 + (int) (strength * Math.random());
        int percent = (int) (100 * Math.random());
        if (percent < 5 && (species.equals("Balrog") || species.equals("Cyberdemon"))) d += 50;
        if (percent < 10 && species.equals("Elf")) d *= 2;
        System.out.println(name + " attacks for " + d + " points!");
        return d;
    }
}
