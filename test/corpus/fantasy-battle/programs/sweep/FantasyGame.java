import java.util.*;
public class FantasyGame {
  static Scanner in = new Scanner(System.in);
  static ArrayList<Creature> list = new ArrayList<Creature>();
  static Creature find(String n) { for (Creature c : list) if (c.isNamed(n)) return c; return null; }
  static void show() { for (Creature c : list) if (!c.isDead()) System.out.println(list.indexOf(c) + ". " + c.getName() + " [" + c.getSpecies().charAt(0) + "] " + c.getStrength() + " " + c.getHitPoints()); }
  public static void main(String[] args) {
    System.out.println("Welcome to the Fantasy Game");
    while (true) {
      System.out.print("Enter player's name ('quit' when no more players): ");
      String n = in.nextLine();
      if (n.equalsIgnoreCase("quit")) break;
      System.out.print(n + ", which species are you?\nb/B: Balrog\nc/C: Cyberdemon\ne/E: Elf\nh/H: Human\nSelect species: ");
      String k = in.nextLine().toLowerCase(), sp = "Human";
      if (k.equals("b")) sp = "Balrog";
      if (k.equals("c")) sp = "Cyberdemon";
      if (k.equals("e")) sp = "Elf";
      Creature c = new Creature();
      c.init(n, sp, (int) (Math.random() * 60) + 45, (int) (Math.random() * 6) + 10);
      list.add(c);
    }
    show();
    int left = list.size();
    for (int turn = 0; left > 1; turn++) {
      Creature me = list.get(turn % list.size());
      if (me.isDead()) continue;
      System.out.print(me.getName() + ", select an option:\na/A: Attack an opponent\np/P: Pass\nq/Q: Quit the game\nSelection: ");
      String o = in.nextLine().toLowerCase();
      if (o.equals("q")) { me.setStrength(0); left--; System.out.println("Bye " + me.getName()); }
      if (o.equals("a")) {
        Creature f = null;
        while (f == null || f.isDead() || f == me) { System.out.print("Which player are you attacking? "); f = find(in.nextLine()); }
        f.Damage(me.getDamage());
        if (f.isDead()) { left--; System.out.println("Sorry " + f.getName() + " your dead"); }
      }
      show();
    }
    for (Creature c : list) if (!c.isDead()) System.out.println("Congrats " + c.getName() + " you won");
  }
}
