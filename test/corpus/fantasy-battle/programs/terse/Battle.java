import java.util.*;

public class Battle {
  public static void main(String[] args) {
    Scanner s = new Scanner(System.in);
    List<Creature> p = new ArrayList<>();
    String[] sp = {"Balrog", "Cyberdemon", "Elf", "Human"};
    while (true) {
      System.out.print("name (or quit): ");
      String n = s.next();
      if (n.equalsIgnoreCase("quit")) break;
      int k = -1;
      while (k < 0) {
        System.out.print("species (b/c/e/h): ");
        k = "bceh".indexOf(s.next().toLowerCase().charAt(0));
      }
      Creature c = new Creature();
      c.init(n, sp[k], 100, 15);
      p.add(c);
    }
    while (p.size() > 1) {
      for (Creature c : p) System.out.println(c.getName() + " " + c.getSpecies() + " str=" + c.getStrength() + " hp=" + c.getHitPoints());
      Creature me = p.get(0);
      System.out.print(me.getName() + " - attack/pass/quit (a/p/q): ");
      String m = s.next().toLowerCase();
      if (m.equals("a")) {
        Creature t = null;
        while (t == null) {
          System.out.print("target: ");
          String n = s.next();
          for (Creature c : p) if (c != me && c.isNamed(n)) t = c;
        }
        t.Damage(me.getDamage());
        if (t.isDead()) { System.out.println(t.getName() + " died"); p.remove(t); }
      } else if (!m.equals("p") && !m.equals("q")) continue;
      p.remove(0);
      if (!m.equals("q")) p.add(me); // back of the line
    }
    if (p.size() > 0) System.out.println(p.get(0).getName() + " wins");
  }
}
