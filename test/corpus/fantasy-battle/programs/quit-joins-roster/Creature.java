// Author: (name)
// CS 1 project 4
import java.util.Random;

public class Creature
{
  private int strength = 0;
  private int hitPoints = 0;
  private String name = "";
  private String species = "";

  public Creature(String a, String b)
  {
    Random r = new Random();
    name = a;
    species = b;
    strength = r.nextInt(50) + 50;
    hitPoints = r.nextInt(10) + 10;
  }

  public int getDamage()
  {
    Random r = new Random();
    int d = r.nextInt(hitPoints) + 1;
    if (species.equals("Balrog") || species.equals("Cyberdemon"))
      if (r.nextInt(100) <= 5)
        d += 50;
    if (species.equals("Elf"))
      if (r.nextInt(10) <= 1)
        d = d * 2;
    if (species.equals("Balrog"))
      d += r.nextInt(hitPoints) + 1;
    System.out.println("The attack did " + d + " damage!");
    return d;
  }

  public void Damage(int damage)
  {
    strength -= damage;
    if (strength < 0)
      strength = 0;
  }

  public void setStrength(int s) { strength = s; }
  public void setHitPoints(int h) { hitPoints = h; }
  public int getStrength() { return strength; }
  public int getHitPoints() { return hitPoints; }
  public String getName() { return name; }
  public String getSpecies() { return species; }
  public boolean isDead() { return strength == 0; }

  public String toString()
  {
    return "Name: " + name + "\nSpecies: " + species + "\nStrength: " + strength + "\nHit Points: " + hitPoints + "\n";
  }
}
