public class Creature {
    String name, species;
    int strength, hitPoints;
    public void init(String n, String s, int st, int h) { name = n; species = s; strength = st; hitPoints = h; }
    public String getName() { return name; }
    public String getSpecies() { return species; }
    public int getStrength() { return strength; }
    public int getHitPoints() { return hitPoints; }
    // TODO demons, elves, balrog
    public int getDamage() { return (int) (Math.random() * hitPoints) + 1; }
    public void Damage(int d) { strength = strength - d; }
}
