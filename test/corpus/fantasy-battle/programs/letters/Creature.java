import java.util.*;
public class Creature {
  static ArrayList<Creature> players = new ArrayList<>();
  static Random rand = new Random();
  String name = "", species = ""; int strength, hitPoints;
  void init(String n, String s, int st, int h) { name = n; species = s; strength = st; hitPoints = h; }
  String getSpecies() { return species.equals("b") ? "Balrog" : species.equals("c") ? "Cyberdemon" : species.equals("e") ? "Elf" : "Human"; }
  int getDamage() {
    int dmg = 0, times = species.equals("b") ? 2 : 1;
    while (times-- > 0) {
      int r = 1 + rand.nextInt(hitPoints), luck = rand.nextInt(100);
      if (luck >= 95 && (species.equals("b") || species.equals("c"))) r += 50;
      if (luck >= 90 && species.equals("e")) r *= 2;
      System.out.println("damage = " + r);
      dmg += r;
    }
    return dmg;
  }
  void Damage(int d) { strength = strength > d ? strength - d : 0; }
  static void print() {
    for (Creature c : players) System.out.println("Name: " + c.name + "\nSpecies: " + c.getSpecies() + "\nStrength: " + c.strength + "\nHit Points: " + c.hitPoints + "\n");
  }
  public static void main(String[] args) {
    Scanner sc = new Scanner(System.in);
    System.out.println("Enter name or quit");
    String n = sc.next();
    while (!n.equalsIgnoreCase("quit")) {
      System.out.println("Enter species: b/B Balrog, c/C Cyberdemon, e/E Elf, h/H Human");
      Creature c = new Creature(); c.init(n, sc.next().toLowerCase(), 75, 10 + rand.nextInt(10)); players.add(c);
      System.out.println("Enter name or quit");
      n = sc.next();
    }
    print();
    int cur = 0;
    while (players.size() >= 2) {
      Creature me = players.get(cur);
      System.out.println("Current player: " + me.name + "\na/A attack\np/P pass\nq/Q quit");
      char o = sc.next().charAt(0);
      if (o == 'q' || o == 'Q') System.exit(0);
      if (o == 'a' || o == 'A') {
        System.out.println("Enter name of opponent");
        String w = sc.next();
        for (Creature c : players) if (c.name.equals(w)) { c.Damage(me.getDamage()); if (c.strength == 0) System.out.println(w + " died"); }
        players.removeIf(c -> c.strength == 0);
        print();
      }
      cur = (players.indexOf(me) + 1) % players.size();
    }
    if (players.size() == 1) System.out.println(players.get(0).name + " wins");
  }
}
