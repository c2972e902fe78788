import java.util.*;
public class Arena {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    Deque<Creature> q = new ArrayDeque<>();
    Map<String, String> kinds = new HashMap<>();
    for (String k : "Balrog Cyberdemon Elf Human".split(" ")) kinds.put(k.substring(0, 1), k);
    System.out.print("=== ARENA ===\nName of fighter 1 (or quit): ");
    for (String n = in.next(); !n.equalsIgnoreCase("quit"); n = in.next()) {
      String k;
      do { System.out.print("(B)alrog, (C)yberdemon, (E)lf or (H)uman? "); k = kinds.get(in.next().toUpperCase()); } while (k == null);
      Creature c = new Creature(); c.init(n, k, 100, 12); q.add(c);
      System.out.print("Name of fighter " + (q.size() + 1) + " (or quit): ");
    }
    while (q.size() > 1) {
      for (Creature c : q) System.out.println(" * " + c.getName() + " the " + c.getSpecies() + " (STR " + c.getStrength() + ", HP " + c.getHitPoints() + ")");
      Creature me = q.poll();
      System.out.print("You're up, " + me.getName() + "! (A)ttack, (P)ass or (Q)uit? ");
      char o = Character.toUpperCase(in.next().charAt(0));
      if (o == 'Q') { System.out.println(me.getName() + " flees the arena."); continue; }
      boolean done = o != 'A';
      while (!done) {
        System.out.print("Target: ");
        String n = in.next();
        for (Iterator<Creature> it = q.iterator(); it.hasNext();) {
          Creature c = it.next();
          if (!c.isNamed(n)) continue;
          done = true;
          c.Damage(me.getDamage());
          if (c.isDead()) { it.remove(); System.out.println(me.getName() + " has slain " + n + "!"); }
        }
      }
      q.addLast(me);
    }
    if (!q.isEmpty()) System.out.println("All hail " + q.peek().getName() + ", champion of the arena!");
  }
}
