import java.util.Arrays;
import java.util.Random;

//Creature.java
public class Creature {

   //attributes
   private int strength = 0;
   private int hitPoints = 0;
   private String name = "";
   private String species = "";

   //method to initialize the creature
   public void init(String newName, String newSpecies, int newStrength, int newHit) throws IllegalArgumentException {
       if (!Arrays.asList("Balrog", "Cyberdemon", "Elf", "Human").contains(newSpecies) || newStrength < 0 || newHit < 0) {
           throw new IllegalArgumentException("Invalid argument");
       }
       this.name = newName;
       this.species = newSpecies;
       this.strength = newStrength;
       this.hitPoints = newHit;
   }

   //getters and setters
   public String getName() {
       return name;
   }
   public String getSpecies() {
       return species;
   }
   public int getStrength() {
       return strength;
   }
   public int getHitPoints() {
       return hitPoints;
   }
   public void setStrength(int newStrength) throws IllegalArgumentException {
       if (newStrength < 0) throw new IllegalArgumentException("Invalid strength");
       strength = newStrength;
   }
   public void setHitPoints(int newHit) throws IllegalArgumentException {
       if (newHit < 0) throw new IllegalArgumentException("Invalid hit points");
       hitPoints = newHit;
   }

   //method to calculate damage
   public int getDamage() {
       Random random = new Random();
       int attacks = species.equals("Balrog") ? 2 : 1;
       int total = 0;
       for (int i = 0; i < attacks; i++) {
           int r = 1 + random.nextInt(hitPoints);
           int chance = 1 + random.nextInt(100);
           if ((species.equals("Balrog") || species.equals("Cyberdemon")) && chance <= 5) r += 50;
           if (species.equals("Elf") && chance <= 10) r *= 2;
           total += r;
       }
       System.out.println("Damage inflicted: " + total);
       return total;
   }

   public void Damage(int damage) throws IllegalArgumentException {
       if (damage < 0) throw new IllegalArgumentException("Invalid damage");
       if (damage >= strength) strength = 0;
       else strength -= damage;
   }

   public boolean isDead() {
       return strength == 0;
   }
   public boolean isNamed(String aName) {
       return name.equals(aName);
   }
}
//end of Creature.java
