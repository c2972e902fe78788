import java.util.*;
public class Quest {
  static Scanner in = new Scanner(System.in);
  static ArrayList<Creature> list = new ArrayList<Creature>();
  static Creature find(String n) { for (Creature c : list) if (c.isNamed(n)) return c; return null; }
  static void show() { for (Creature c : list) System.out.println(c.getName() + " is a " + c.getSpecies() + " with " + c.getHitPoints() + " hit points and " + c.getStrength() + " strength."); }
  public static void main(String[] args) {
    System.out.println("Long ago, in a land far away, only one could win.");
    while (true) {
      System.out.print("What is thy name, hero? (quit = nobody else) ");
      String n = in.nextLine();
      if (n.equalsIgnoreCase("quit")) break;
      System.out.print("And what art thou, " + n + "? b - Balrog, c - Cyberdemon, e - Elf, h - Human: ");
      String k = in.nextLine().toLowerCase(), sp = "Human";
      if (k.equals("b")) sp = "Balrog";
      if (k.equals("c")) sp = "Cyberdemon";
      if (k.equals("e")) sp = "Elf";
      Creature c = new Creature();
      c.init(n, sp, (int) (Math.random() * 60) + 45, (int) (Math.random() * 6) + 10);
      list.add(c);
    }
    show();
    while (list.size() > 1) {
      Creature me = list.get(0);
      System.out.println("It is the turn of " + me.getName() + ". Next up: " + list.get(1).getName());
      System.out.print("Press a to attack, p to pass, q to quit: ");
      String o = in.nextLine().toLowerCase();
      if (o.equals("q")) { System.out.println(me.getName() + " runs home."); list.remove(0); continue; }
      if (o.equals("a")) {
        Creature f;
        do { System.out.print("Whom dost thou attack? "); f = find(in.nextLine()); } while (f == null || f == me);
        f.Damage(me.getDamage());
        if (f.isDead()) { System.out.println("Alas, " + f.getName() + " is no more."); list.remove(f); }
        show();
      } else System.out.println(me.getName() + " takes a nap.");
      Collections.rotate(list, -1);
    }
    if (list.size() > 0) System.out.println("And so " + list.get(0).getName() + " was victorious. THE END");
  }
}
