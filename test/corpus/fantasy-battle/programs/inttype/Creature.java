import java.util.Random;
public class Creature {
  static String[] NAMES = {"Balrog", "Cyberdemon", "Elf", "Human"};
  String name; int type, strength, hitPoints;
  public Creature(String n, int t, int s, int h) { name = n; type = t; strength = s; hitPoints = h; }
  public String getSpecies() { return NAMES[type]; }
  public int getDamage() {
    Random r = new Random();
    int d = r.nextInt(hitPoints) + 1;
    if (type <= 1 && r.nextInt(20) == 7) d = d + 50;
    if (type == 2 && r.nextInt(10) == 7) d = d * 2;
    if (type == 0) d = d + r.nextInt(hitPoints) + 1;
    System.out.println(name + " does " + d + " dammage");
    return d;
  }
}
