public class Creature {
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
  private int swing() {
    int d = 1 + (int) (Math.random() * strength);
    if (species.equals("Elf")) return Math.random() < 0.1 ? 2 * d : d;
    if (species.equals("Human")) return d;
    return Math.random() < 0.05 ? d + 50 : d;
  }
  public int getDamage() {
    int d = swing();
    System.out.println("The " + species + " attacks for " + d + " points!");
    if (species.equals("Balrog")) { int e = swing(); System.out.println("Balrog speed attack inflicts " + e + " additional points!"); d += e; }
    return d;
  }
}
