import java.util.*;
public class Main {
  static Scanner sc = new Scanner(System.in);
  static ArrayList<Creature> all = new ArrayList<Creature>();

  public static void main(String[] args) {
    for (;;) {
      System.out.println("Please enter your name, or 'quit' if there are no more players.");
      String name = sc.nextLine();
      if (name.toLowerCase().equals("quit")) break;
      System.out.println("Hello " + name + ", pick a species.\nB - Balrog\nC - Cyberdemon\nE - Elf\nH - Human");
      String s = sc.nextLine().toUpperCase(), sp = "Human";
      if (s.equals("B")) sp = "Balrog";
      if (s.equals("C")) sp = "Cyberdemon";
      if (s.equals("E")) sp = "Elf";
      Creature c = new Creature();
      c.init(name, sp, new Random().nextInt(61) + 40, new Random().nextInt(11) + 10);
      all.add(c);
    }
    for (int round = 1; all.size() > 1; round++) {
      System.out.println("########## ROUND " + round + " ##########");
      for (Creature c : all) System.out.println(c);
      for (Creature c : new ArrayList<Creature>(all)) {
        if (all.size() > 1 && all.contains(c)) turn(c);
      }
    }
    for (Creature c : all) System.out.println("Congratulations " + c.getName() + ", you are the champion!");
  }

  static void turn(Creature c) {
    System.out.println("Current player: " + c.getName());
    System.out.println("A - Attack\nP - Pass\nQ - Quit");
    String s = sc.nextLine().toUpperCase();
    if (s.equals("A")) {
      System.out.println("Enter the name of your opponent.");
      String who = sc.nextLine();
      for (Creature o : all) {
        if (o != c && o.isNamed(who)) {
          o.Damage(c.getDamage());
          if (o.isDead()) {
            System.out.println(who + " died and is out of the game.");
            all.remove(o);
          }
          return;
        }
      }
      System.out.println("Nobody has that name.");
      turn(c);
    } else if (s.equals("Q")) {
      System.out.println(c.getName() + " has left the game.");
      all.remove(c);
    } else if (!s.equals("P")) {
      turn(c);
    }
  }
}
