import java.util.Random;

public class Creature
{
    private int strength = 0, hitPoints = 0;
    private String name = "", species = "";

    public void init(String nm, String sp, int st, int hp) throws IllegalArgumentException
    {
        boolean ok = sp.equals("Human") || sp.equals("Elf") || sp.equals("Cyberdemon") || sp.equals("Balrog");
        if (!ok || st < 0 || hp < 0) throw new IllegalArgumentException("invalid creature");
        name = nm; species = sp; strength = st; hitPoints = hp;
    }
    public void setStrength(int st) { if (st < 0) throw new IllegalArgumentException("invalid strength"); strength = st; }
    public void setHitPoints(int hp) { if (hp < 0) throw new IllegalArgumentException("invalid hit points"); hitPoints = hp; }
    public int getStrength() { return strength; }
    public int getHitPoints() { return hitPoints; }
    public String getSpecies() { return species; }
    public String getName() { return name; }
    public boolean isNamed(String aName) { return aName.equals(name); }
    public boolean isDead() { return strength < 1; }
    public void Damage(int damage)
    {
        if (damage < 0) throw new IllegalArgumentException("invalid damage");
        setStrength(Math.max(strength - damage, 0));
        System.out.println(name + " recieved " + damage + " dammage and has " + strength + " hit points left");
    }
    public int getDamage()
    {
        Random gen = new Random();
        int one = gen.nextInt(hitPoints) + 1, two = gen.nextInt(hitPoints) + 1, odds = gen.nextInt(100);
        if (species.equals("Balrog")) return one + two + (odds < 5 ? 50 : 0);
        if (species.equals("Cyberdemon") && odds < 5) return one + 50;
        if (species.equals("Elf") && odds < 10) return one * 2;
        return one;
    }
}
