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
  public int getDamage() {
    int d = (int) (Math.random() * hitPoints) + 1;
    boolean demon = species.equals("Balrog") || species.equals("Cyberdemon");
    if (demon && Math.random() * 100 < 5) d += 50;
    if (species.equals("Elf") && Math.random() * 100 < 10) d += d;
    if (species.equals("Balrog")) d += (int) (Math.random() * hitPoints) + 1;
    System.out.println("Hit for " + d);
    return d;
  }
}
