import java.util.concurrent.ThreadLocalRandom;
public class Creature {
  enum Species { BALROG, CYBERDEMON, ELF, HUMAN }
  private final String name; private final Species species; private int strength, hitPoints;
  int dealt;
  public Creature(String name, Species species, int strength, int hitPoints) { this.name = name; this.species = species; this.strength = strength; this.hitPoints = hitPoints; }
  private static int die(int n) { return ThreadLocalRandom.current().nextInt(1, n + 1); }
  public int getDamage() {
    int d = die(hitPoints);
    switch (species) {
      case BALROG: d += die(hitPoints); // and falls through to the demon bonus
      case CYBERDEMON: if (die(100) <= 5) d += 50; break;
      case ELF: if (die(100) <= 10) d *= 2; break;
      default:
    }
    dealt += d;
    return d;
  }
  public void Damage(int d) { if (d < 0) throw new IllegalArgumentException(); strength -= Math.min(d, strength); }
  public boolean isDead() { return strength == 0; }
  public String getName() { return name; }
  public int getStrength() { return strength; }
  public String toString() { return String.format("| %-12s | %-10s | %3d | %3d |", name, species, strength, hitPoints); }
}
