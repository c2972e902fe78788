import java.util.*;
public class Game {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    List<Creature> all = new ArrayList<>();
    while (true) {
      System.out.println("Player name? Type quit to start the fight.");
      String n = in.nextLine();
      if (n.equalsIgnoreCase("quit")) break;
      System.out.println("Species? b=Balrog c=Cyberdemon e=Elf h=Human");
      switch (in.nextLine().toLowerCase()) {
        case "b": all.add(new Balrog(n, 80, 15)); break;
        case "c": all.add(new Cyberdemon(n, 70, 13)); break;
        case "e": all.add(new Elf(n, 60, 12)); break;
        default: all.add(new Human(n, 90, 10));
      }
    }
    for (int round = 1; all.size() > 1; round++) {
      System.out.println("----- Round " + round + " -----");
      for (Creature c : all) System.out.println(c.getName() + "\t" + c.getSpecies() + "\tstrength: " + c.getStrength() + "\thit points: " + c.getHitPoints());
      for (Creature me : new ArrayList<>(all)) {
        if (me.isDead()) continue;
        if (all.size() == 1) break;
        System.out.println(me.getName() + "'s turn. a = attack, p = pass, q = quit");
        String o = in.nextLine().toLowerCase();
        if (o.equals("q")) { System.out.println("Game stopped, nobody wins."); return; }
        if (!o.equals("a")) continue;
        List<Creature> foes = new ArrayList<>(all); foes.remove(me);
        for (int i = 0; i < foes.size(); i++) System.out.println((i + 1) + ") " + foes.get(i).getName());
        System.out.println("Number of the player to attack:");
        Creature f = foes.get(in.nextInt() - 1); in.nextLine();
        int d = me.getDamage();
        f.damage(d);
        System.out.println(f.getName() + " takes " + d + " damage from " + me.getName() + " and has " + f.getStrength() + " strength left.");
        if (f.isDead()) { System.out.println("R.I.P. " + f.getName()); all.remove(f); }
      }
    }
    for (Creature c : all) System.out.println("Winner: " + c.getName());
  }
}
