import java.util.*;
public class Creature {
  private static final Random R = new Random();
  private int strength = 0, hitPoints = 0;
  private String name = "", species = "";
  public void init(String newName, String newSpecies, int newStrength, int newHit) throws IllegalArgumentException {
    if (!newSpecies.matches("Balrog|Cyberdemon|Elf|Human") || newStrength < 0 || newHit < 0) throw new IllegalArgumentException("bad creature");
    name = newName; species = newSpecies; strength = newStrength; hitPoints = newHit;
  }
  public String getName() { return name; }
  public String getSpecies() { return species; }
  public int getStrength() { return strength; }
  public int getHitPoints() { return hitPoints; }
  public void setStrength(int s) { if (s < 0) throw new IllegalArgumentException("negative"); strength = s; }
  public void setHitPoints(int h) { if (h < 0) throw new IllegalArgumentException("negative"); hitPoints = h; }
  public void Damage(int damage) {
    if (damage < 0) throw new IllegalArgumentException("negative");
    strength = Math.max(0, strength - damage);
  }
  public boolean isDead() { return strength == 0; }
  public boolean isNamed(String aName) { return name.equals(aName); }
  public int getDamage() {
    int total = 0;
    for (int i = 0; i < (species.equals("Balrog") ? 2 : 1); i++) {
      int d = R.nextInt(hitPoints) + 1;
      System.out.println(name + " rolls " + d + " out of " + hitPoints + ".");
      if ((species.equals("Balrog") || species.equals("Cyberdemon")) && R.nextInt(100) < 5) { System.out.println("Demonic attack adds 50 damage points!"); d += 50; }
      if (species.equals("Elf") && R.nextInt(10) == 0) { System.out.println("Magical attack adds " + d + " damage points!"); d *= 2; }
      total += d;
    }
    System.out.println("Total damage: " + total);
    return total;
  }
}
