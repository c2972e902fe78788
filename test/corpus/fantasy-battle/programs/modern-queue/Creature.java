import java.util.List;
import java.util.Random;

public class Creature {
    static final List<String> SPECIES = List.of("Balrog", "Cyberdemon", "Elf", "Human");
    private static final Random RANDOM = new Random();

    private int strength = 0;
    private int hitPoints = 0;
    private String name = "";
    private String species = "";

    public void init(String newName, String newSpecies, int newStrength, int newHit) {
        if (newSpecies == null || !SPECIES.contains(newSpecies)) {
            throw new IllegalArgumentException("Species must be one of " + SPECIES);
        }
        var s = nonNegative(newStrength);
        var h = nonNegative(newHit);
        name = newName;
        species = newSpecies;
        strength = s;
        hitPoints = h;
    }

    private static int nonNegative(int n) {
        if (n < 0) {
            throw new IllegalArgumentException("Expected 0 or more, got " + n);
        }
        return n;
    }

    public String getName() { return name; }
    public String getSpecies() { return species; }
    public int getStrength() { return strength; }
    public int getHitPoints() { return hitPoints; }
    public void setStrength(int newStrength) { strength = nonNegative(newStrength); }
    public void setHitPoints(int newHit) { hitPoints = nonNegative(newHit); }
    public void Damage(int damage) { strength = Math.max(0, strength - nonNegative(damage)); }
    public boolean isDead() { return strength == 0; }
    public boolean isNamed(String aName) { return name.equals(aName); }

    public int getDamage() {
        var damage = switch (species) {
            case "Balrog" -> demonRoll() + demonRoll();
            case "Cyberdemon" -> demonRoll();
            case "Elf" -> roll() * (RANDOM.nextInt(10) == 0 ? 2 : 1);
            default -> roll();
        };
        System.out.printf("%s rolls %d damage.%n", name, damage);
        return damage;
    }

    private int roll() {
        return hitPoints == 0 ? 0 : RANDOM.nextInt(hitPoints) + 1;
    }

    private int demonRoll() {
        return roll() + (RANDOM.nextInt(20) == 0 ? 50 : 0);
    }
}
