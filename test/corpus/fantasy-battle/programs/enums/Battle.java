import java.util.*;
public class Battle {
  static Scanner in = new Scanner(System.in);
  static List<Creature> alive = new ArrayList<>();
  static String ask(String q) { System.out.print(q + "\n> "); return in.nextLine().trim(); }
  static void play(Creature me) {
    if (alive.size() == 1) { System.out.println("*** " + me.getName() + " is the last one standing! ***"); return; }
    System.out.println("| Name | Species | Strength | Hit points |");
    alive.forEach(System.out::println);
    String o = ask("What will " + me.getName() + " do?  [A] Attack  [P] Pass  [Q] Quit").toUpperCase();
    if (o.equals("A")) {
      Creature f = null;
      while (f == null) { String n = ask("Name your victim"); for (Creature c : alive) if (c != me && c.getName().equals(n)) f = c; }
      int before = f.getStrength();
      f.Damage(me.getDamage());
      System.out.println(me.getName() + " strikes " + f.getName() + ": " + before + " -> " + f.getStrength());
      if (f.isDead()) { alive.remove(f); System.out.println(f.getName() + " has fallen. " + alive.size() + " remain."); }
      else if (f.getStrength() < 15) System.out.println(f.getName() + " is nearly dead!");
    }
    Creature next = alive.get((alive.indexOf(me) + 1) % alive.size());
    if (o.equals("Q")) { alive.remove(me); System.out.println(me.getName() + " surrenders."); }
    play(next);
  }
  public static void main(String[] args) {
    String n;
    while (!(n = ask("Who joins the battle? ('quit' to finish)")).equalsIgnoreCase("quit")) {
      int k = -1;
      while (k < 0) k = "BCEH".indexOf(ask("Choose a species: [B] Balrog [C] Cyberdemon [E] Elf [H] Human").toUpperCase());
      alive.add(new Creature(n, Creature.Species.values()[k], 60 + new Random().nextInt(30), 20));
    }
    List<Creature> everyone = new ArrayList<>(alive);
    if (!alive.isEmpty()) play(alive.get(0));
    System.out.println("Damage dealt:");
    for (Creature c : everyone) System.out.println("  " + c.getName() + " " + c.dealt);
  }
}
