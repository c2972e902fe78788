import java.util.Random;
public class Creature {
  Random r = new Random();
  String name, species;
  int strength = r.nextInt(50) + 30;
  int hitPoints = r.nextInt(10) + 10;
  public void setHitPoints(int h) { hitPoints = h; }
  public int getDamage() {
    int d = r.nextInt(hitPoints);
    if (species == "Cyberdemon" || species == "Balrog") if (r.nextInt(100) < 5) d += 50;
    if (species == "Elf") if (r.nextInt(100) < 10) d *= 2;
    if (species == "Balrog") d *= 2;
    System.out.println(name + " does " + d + " damage");
    return d;
  }
}
