public class Creature {
  private int strength = 0, hitPoints = 0;
  private String name = "", species = "";
  public void init(String newName, String newSpecies, int newStrength, int newHit) {
    switch (newSpecies) {
      case "Balrog": case "Cyberdemon": case "Elf": case "Human": species = newSpecies; break;
      default: throw new IllegalArgumentException("Unknown species");
    }
    name = newName;
    setStrength(newStrength);
    setHitPoints(newHit);
  }
  public void setStrength(int n) { if (n < 0) { throw new IllegalArgumentException("Bad strength"); } strength = n; }
  public void setHitPoints(int n) { if (hitPoints < 0) { throw new IllegalArgumentException("Bad hit points"); } hitPoints = n; }
  public int getStrength() { return strength; }
  public int getHitPoints() { return hitPoints; }
  public String getName() { return name; }
  public String getSpecies() { return species; }
  public boolean isNamed(String aName) { return name.compareTo(aName) == 0; }
  public boolean isDead() { return strength == 0; }
  public void Damage(int damage) {
    if (damage < 0) throw new IllegalArgumentException("Bad damage");
    strength = damage > strength ? 0 : strength - damage;
  }
  public int getDamage() {
    int times = species.equals("Balrog") ? 2 : 1, sum = 0;
    for (int i = 0; i < times; i++) {
      int r = (int) (Math.random() * hitPoints + 1);
      int chance = (int) (Math.random() * 100);
      if (species.equals("Elf") && chance < 10) r *= 2;
      if ((species.equals("Balrog") || species.equals("Cyberdemon")) && chance < 5) r += 50;
      sum += r;
    }
    System.out.println(name + " inflicts " + sum + " damage points.");
    return sum;
  }
}
