import java.io.*;
import java.util.*;

public class Battle {
  static BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
  static ArrayList<Creature> list = new ArrayList<>();

  static String ask(String q) throws IOException {
    System.out.print(q);
    return br.readLine().trim();
  }

  static void table() {
    System.out.println("Current Players:");
    System.out.println("NAME | SPECIES | STRENGTH | HIT POINTS");
    for (Creature c : list)
      System.out.println(c.name + " | " + c.species + " | " + c.strength + " | " + c.hitPoints);
  }

  public static void main(String[] args) throws IOException {
    Map<String, String> types = Map.of("b", "Balrog", "c", "Cyberdemon", "e", "Elf", "h", "Human");
    System.out.println("Welcome to the fantasy game! Add some players first.");
    for (;;) {
      String name = ask("Enter players name ('quit' when no more players): ");
      if (name.equalsIgnoreCase("quit")) break;
      System.out.println(name + ", which species are you?\n b/B: Balrog\n c/C: Cyberdemon\n e/E: Elf\n h/H: Human");
      String sp = null;
      while (sp == null) sp = types.get(ask("Select species: ").toLowerCase());
      Creature c = new Creature();
      c.init(name, sp, 500 + (int) (Math.random() * 501), 100 + (int) (Math.random() * 101));
      list.add(c);
    }
    table();
    System.out.println("Let the battle begin!");

    int round = 0;
    while (list.size() > 1) {
      System.out.println("===== Round " + (++round) + " =====");
      for (Creature c : new ArrayList<>(list)) {
        if (c.isDead() || list.size() == 1) continue;
        System.out.println(c.name + ", select one of the following options:");
        System.out.println(" a/A: Attack an opponent\n p/P: Pass\n q/Q: Quit the game");
        String op = ask("> ").toLowerCase();
        if (op.equals("q")) {
          System.out.println("Thanks for playing!");
          return;
        }
        if (!op.equals("a")) continue;
        Creature foe = null;
        while (foe == null) {
          String who = ask("Which player are you attacking? ");
          for (Creature o : list) if (o != c && o.isNamed(who)) foe = o;
        }
        foe.damage(c.getDamage());
        if (foe.isDead()) {
          System.out.println("Sorry " + foe.name + ", you are dead.");
          list.remove(foe);
          table();
        }
      }
    }
    if (list.size() > 0) System.out.println(list.get(0).name + ", you are the only remaining player: You won!");
  }
}
