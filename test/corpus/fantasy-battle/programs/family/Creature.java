public abstract class Creature {
  protected String name; protected int strength, hitPoints;
  Creature(String n, int s, int h) { name = n; strength = s; hitPoints = h; }
  public String getName() { return name; }
  public String getSpecies() { return getClass().getSimpleName(); }
  public int getStrength() { return strength; }
  public int getHitPoints() { return hitPoints; }
  public boolean isDead() { return strength == 0; }
  public void damage(int d) { strength = Math.max(0, strength - d); }
  public int getDamage() { return (int) (Math.random() * hitPoints) + 1; }
}
class Human extends Creature { Human(String n, int s, int h) { super(n, s, h); } }
class Elf extends Creature {
  Elf(String n, int s, int h) { super(n, s, h); }
  public int getDamage() { return super.getDamage() * (Math.random() < .10 ? 2 : 1); }
}
abstract class Demon extends Creature {
  Demon(String n, int s, int h) { super(n, s, h); }
  public int getDamage() { return super.getDamage() + (Math.random() < .05 ? 50 : 0); }
}
class Cyberdemon extends Demon { Cyberdemon(String n, int s, int h) { super(n, s, h); } }
class Balrog extends Demon {
  Balrog(String n, int s, int h) { super(n, s, h); }
  public int getDamage() { return super.getDamage() + super.getDamage(); }
}
