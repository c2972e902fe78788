// Model-written sample
// Programming Task 1

public class Creature
{
   private static final String[] KINDS = { "Balrog", "Cyberdemon", "Elf", "Human" };

   private int strength = 0;
   private int hitPoints = 0;
   private String name = "";
   private String species = "";

   public void init(String newName, String newSpecies, int newStrength, int newHit)
      throws IllegalArgumentException
   {
      boolean found = false;
      for (int k = 0; k < KINDS.length; k++)
      {
         if (KINDS[k].equals(newSpecies))
            found = true;
      }
      if (!found || newStrength < 0 || newHit < 0)
         throw new IllegalArgumentException("Error: bad value given to init");

      name = newName;
      species = newSpecies;
      setStrength(newStrength);
      setHitPoints(newHit);
   }

   public void setStrength(int newStrength) throws IllegalArgumentException
   {
      if (newStrength >= 0)
         strength = newStrength;
      else
         throw new IllegalArgumentException("Error: negative strength");
   }

   public void setHitPoints(int newHit) throws IllegalArgumentException
   {
      if (newHit >= 0)
         hitPoints = newHit;
      else
         throw new IllegalArgumentException("Error: negative hit points");
   }

   public int getStrength()
   {
      return strength;
   }

   public int getHitPoints()
   {
      return hitPoints;
   }

   public String getName()
   {
      return name;
   }

   public String getSpecies()
   {
      return species;
   }

   public int getDamage()
   {
      int attacks = 1;
      int total = 0;

      if (species.equals("Balrog"))
         attacks = 2;

      for (int k = 1; k <= attacks; k++)
      {
         int r = roll(hitPoints);
         if (isDemon() && roll(20) == 1)
            r = r + 50;
         else if (species.equals("Elf") && roll(10) == 1)
            r = r * 2;
         total = total + r;
      }
      System.out.println("Damage inflicted: " + total);
      return total;
   }

   public void Damage(int damage) throws IllegalArgumentException
   {
      if (damage < 0)
         throw new IllegalArgumentException("Error: negative damage");
      strength = Math.max(0, strength - damage);
   }

   public boolean isDead()
   {
      return (strength == 0);
   }

   public boolean isNamed(String aName)
   {
      return name.equals(aName);
   }

   private boolean isDemon()
   {
      return species.equals("Balrog") || species.equals("Cyberdemon");
   }

   public static int roll(int sides)
   {
      return 1 + (int) (sides * Math.random());
   }
}
