import java.util.*;
public class Fantasy {
  static Scanner in = new Scanner(System.in);
  static ArrayList<Creature> list = new ArrayList<Creature>();
  static Creature find(String n) { for (Creature c : list) if (c.isNamed(n)) return c; return null; }
  static void show() { System.out.println("NAME | SPECIES | STRENGTH | HIT POINTS"); for (Creature c : list) System.out.println(c.getName() + " | " + c.getSpecies() + " | " + c.getStrength() + " | " + c.getHitPoints()); }
  public static void main(String[] args) {
    System.out.println("Welcome");
    while (true) {
      System.out.print("Name (quit to stop): ");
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
    int i = 0;
    while (list.size() > 1) {
      Creature me = list.get(i);
      System.out.print(me.getName() + ", select an option:\na/A: Attack an opponent\np/P: Pass\nq/Q: Quit the game\nSelection: ");
      String o = in.nextLine().toLowerCase();
      if (o.equals("q")) System.out.println("Thanks for playing");
      if (o.equals("a")) {
        System.out.print("Which player are you attacking? ");
        Creature f = find(in.nextLine());
        f.Damage(f.getDamage());
        if (f.isDead()) { System.out.println(f.getName() + " has died"); list.remove(f); }
        show();
      }
      i = (list.indexOf(me) + 1) % list.size();
    }
    if (list.size() == 1) System.out.println(list.get(0).getName() + ", you are the only remaining player: You Won!");
  }
}
