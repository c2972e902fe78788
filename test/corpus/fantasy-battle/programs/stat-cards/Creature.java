/* Model-written sample
 * Creature class
 */
public class Creature
{
    private int strength = 0;
    private int hitPoints = 0;
    private String name = "";
    private String species = "";

    public void init(String newName, String newSpecies, int newStrength, int newHit) throws IllegalArgumentException
    {
        if(newStrength < 0 || newHit < 0)
        {
            throw new IllegalArgumentException("ERROR - number below zero");
        }
        if(!(newSpecies.equals("Balrog") || newSpecies.equals("Cyberdemon") || newSpecies.equals("Elf") || newSpecies.equals("Human")))
        {
            throw new IllegalArgumentException("ERROR - wrong species");
        }
        name = newName; species = newSpecies;
        strength = newStrength; hitPoints = newHit;
    }//end init

    public String getSpecies()
    { return species; }

    public String getName()
    { return name; }

    public int getStrength()
    { return strength; }

    public int getHitPoints()
    { return hitPoints; }

    public void setStrength(int newStrength) throws IllegalArgumentException
    {
        if(newStrength < 0)
        {
            throw new IllegalArgumentException("ERROR - number below zero");
        }
        strength = newStrength;
    }//end setStrength

    public void setHitPoints(int newHit) throws IllegalArgumentException
    {
        if(newHit < 0)
        {
            throw new IllegalArgumentException("ERROR - number below zero");
        }
        hitPoints = newHit;
    }//end setHitPoints

    public int getDamage()
    {
        int base = (int)(Math.random() * hitPoints + 1);
        int bonus = 0;
        int num = (int)(Math.random() * 100 + 1);

        if(species.equals("Cyberdemon") && num <= 5)
        {
            bonus = 50;
        }
        else if(species.equals("Elf") && num <= 10)
        {
            bonus = base;
        }
        else if(species.equals("Balrog"))
        {
            bonus = (int)(Math.random() * hitPoints + 1);
            if(num <= 5)
            {
                bonus += 50;
            }
        }
        System.out.println("Base damage: " + base);
        System.out.println("Bonus damage: " + bonus);
        System.out.println("Total damage: " + (base + bonus));
        return base + bonus;
    }//end getDamage

    public void Damage(int damage) throws IllegalArgumentException
    {
        if(damage < 0)
        {
            throw new IllegalArgumentException("ERROR - number below zero");
        }
        else if(damage < strength)
        {
            strength -= damage;
        }
        else
        {
            strength = 0;
        }
    }//end Damage

    public boolean isDead()
    { return strength == 0; }

    public boolean isNamed(String aName)
    { return name.equals(aName); }
}//end class
