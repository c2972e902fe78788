public class Creature {
    private final String species;
    private int strength;
    private final int hitPoints;
    public Creature(String species, int hitPoints, int strength) { this.species = species; this.hitPoints = hitPoints; this.strength = strength; }
    public String getSpecies() { return species; }
    public int getStrength() { return strength; }
    public int getHitPoints() { return hitPoints; }
    public void takeDamage(int d) { strength = Math.max(strength - d, 0); }
    public int getDamage() {
        int d = Dice.roll(hitPoints);
        switch (species) {
            case "Balrog" -> d += Dice.roll(hitPoints) + (Dice.chance(5) ? 50 : 0) + (Dice.chance(5) ? 50 : 0);
            case "Cyberdemon" -> d += Dice.chance(5) ? 50 : 0;
            case "Elf" -> d *= Dice.chance(10) ? 2 : 1;
            default -> { }
        }
        return d;
    }
}
