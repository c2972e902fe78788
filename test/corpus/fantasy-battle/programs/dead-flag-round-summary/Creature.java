public class Creature {
    public static final int BALROG = 1, CYBERDEMON = 2, ELF = 3, HUMAN = 4;
    private String name = "";
    private int species, strength, hitPoints;
    public void init(String newName, int newSpecies, int newStrength, int newHit) {
        if (newSpecies < BALROG || newSpecies > HUMAN || newStrength < 0 || newHit < 0) throw new IllegalArgumentException();
        name = newName; species = newSpecies; strength = newStrength; hitPoints = newHit;
    }
    public String getSpecies() { return new String[] {"", "Balrog", "Cyberdemon", "Elf", "Human"}[species]; }
    public String getName() { return name; }
    public int getStrength() { return strength; }
    public int getHitPoints() { return hitPoints; }
    public boolean isDead() { return strength == 0; }
    public void Damage(int d) { if (d < 0) throw new IllegalArgumentException(); strength = Math.max(0, strength - d); }
    public int getDamage() {
        int d = 0;
        for (int n = species == BALROG ? 0 : 1; n < 2; n++) {
            d += 1 + (int) (Math.random() * hitPoints);
            if (species <= CYBERDEMON && Math.random() * 100 < 5) d += 50;
        }
        if (species == ELF && Math.random() * 100 < 10) d <<= 1;
        System.out.println("The " + getSpecies() + " inflicted " + d + " hit points of damage.");
        return d;
    }
}
