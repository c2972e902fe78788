public class Creature
{
    private String name, species;
    private int strength, hitPoints;

    public Creature(String name, String species, int strength, int hitPoints)
    {
        this.name = name;
        this.species = species;
        this.strength = strength;
        this.hitPoints = hitPoints;
    }
    public String getName() { return name; }
    public String getSpecies() { return species; }
    public int getStrength() { return strength; }
    public int getHitPoints() { return hitPoints; }
    public void setStrength(int s) { strength = s; }
    public void setHitPoints(int h) { hitPoints = h; }
    public boolean isDead() { return strength == 0; }
    public void Damage(int d) { strength = d > strength ? 0 : strength - d; }
    public int getDamage()
    {
        int total = 0;
        int swings = species.equals("Balrog") ? 2 : 1;
        for (int i = 0; i < swings; i++)
        {
            int r = (int) (Math.random() * hitPoints) + 1;
            double luck = Math.random();
            if (species.equals("Elf")) { if (luck < 0.10) r = r * 2; }
            else if (!species.equals("Human") && luck < 0.05) r = r + 50;
            total += r;
        }
        return total;
    }
}
