public class Creature {
  private int strength = 0;
  private int hitPoints = 0;
  private String name = "";
  private String species = "";

  public void init(String n, String sp, int s, int h) {
    if (s < 0 || h < 0 || !sp.matches("Balrog|Cyberdemon|Elf|Human")) throw new IllegalArgumentException();
    name = n; species = sp; strength = s; hitPoints = h;
  }
  public void setStrength(int s) { if (s < 0) throw new IllegalArgumentException(); strength = s; }
  public void setHitPoints(int h) { if (h < 0) throw new IllegalArgumentException(); hitPoints = h; }
  public int getStrength() { return strength; }
  public int getHitPoints() { return hitPoints; }
  public String getName() { return name; }
  public String getSpecies() { return species; }
  public boolean isDead() { return strength == 0; }
  public boolean isNamed(String n) { return name.equals(n); }
  public void Damage(int d) { if (d < 0) throw new IllegalArgumentException(); strength -= Math.min(d, strength); }

  int hit() {
    int r = (int) (Math.random() * hitPoints) + 1;
    if (species.equals("Elf")) return Math.random() < .1 ? 2 * r : r;
    if (species.equals("Human")) return r;
    return Math.random() < .05 ? r + 50 : r;
  }
  public int getDamage() {
    int d = species.equals("Balrog") ? hit() + hit() : hit();
    System.out.println(d + " dmg");
    return d;
  }
}
