public class Creature {
  private String name, species; private int strength, hitPoints;
  public Creature(String n, String sp, int st, int hp) { name = n; species = sp; strength = st; hitPoints = hp; }
  public String getName() { return name; }
  public String getSpecies() { return species; }
  public int getStrength() { return strength; }
  public int getHitPoints() { return hitPoints; }
  public void setStrength(int s) { strength = s; }
  public void setHitPoints(int h) { hitPoints = h; }
  public boolean isDead() { return strength <= 0; }
  public void damage(int d) { strength = Math.max(0, strength - d); }
  private int swing() {
    int r = (int) (Math.random() * hitPoints) + 1;
    if ((species.equals("Cyberdemon") || species.equals("Balrog")) && Math.random() < .05) r = r + 50;
    if (species.equals("Elf") && Math.random() < .1) r = r * 2;
    return r;
  }
  public int getDamage() { if (species.equals("Balrog")) return swing() + swing(); return swing(); }
  public String toString() { return "Name: " + name + "\nSpecies: " + species + "\nStrength: " + strength + "\nHitpoints: " + hitPoints + "\n"; }
}
