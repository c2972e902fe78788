import java.util.concurrent.ThreadLocalRandom;

public class Creature {
  int strength = 0, hitPoints = 0;
  String name = "", species = "";

  private static void check(boolean ok, String what) {
    if (!ok) throw new IllegalArgumentException("bad " + what);
  }

  public void init(String newName, String newSpecies, int newStrength, int newHit) {
    check(newSpecies.matches("Balrog|Cyberdemon|Elf|Human"), "species");
    check(newStrength >= 0, "strength");
    check(newHit >= 0, "hit points");
    name = newName; species = newSpecies; strength = newStrength; hitPoints = newHit;
  }

  public void setStrength(int s) { check(s >= 0, "strength"); strength = s; }
  public void setHitPoints(int h) { check(h >= 0, "hit points"); hitPoints = h; }
  public int getStrength() { return strength; }
  public int getHitPoints() { return hitPoints; }
  public String getName() { return name; }
  public String getSpecies() { return species; }
  public boolean isDead() { return strength == 0; }
  public boolean isNamed(String aName) { return name.equals(aName); }

  public void damage(int damage) {
    check(damage >= 0, "damage");
    strength -= Math.min(damage, strength);
  }

  public int getDamage() {
    ThreadLocalRandom r = ThreadLocalRandom.current();
    int dmg = r.nextInt(1, hitPoints + 1);
    int luck = r.nextInt(100);
    System.out.println("DEBUG roll=" + dmg + " luck=" + luck); // TODO take out
    switch (species) {
      case "Balrog":
        dmg += r.nextInt(1, hitPoints + 1);
        // falls through, balrogs are demons too
      case "Cyberdemon":
        if (luck < 5) dmg += 50;
        break;
      case "Elf":
        if (luck < 10) dmg *= 2;
        break;
    }
    System.out.println(name + " does " + dmg + " damage");
    return dmg;
  }
}
