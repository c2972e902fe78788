import java.util.*;
public class Fantasy {
  static Scanner sc = new Scanner(System.in);
  static ArrayList<Creature> players = new ArrayList<>();
  public static void main(String[] args) {
    System.out.println("Welcome to the fantasy game");
    while (true) {
      System.out.print("Enter player name or quit: ");
      String n = sc.next();
      if (n.equals("quit")) break;
      System.out.print("Select species b/B Balrog, c/C Cyberdemon, e/E Elf, h/H Human: ");
      char k = Character.toLowerCase(sc.next().charAt(0));
      Creature c = new Creature();
      c.name = n;
      c.species = k == 'b' ? "Balrog" : k == 'c' ? "Cyberdemon" : k == 'e' ? "Elf" : "Human";
      players.add(c);
    }
    list();
    while (players.size() > 1) {
      for (Creature p : players) {
        System.out.print(p.name + ", a/A attack p/P pass q/Q quit: ");
        char k = Character.toLowerCase(sc.next().charAt(0));
        if (k == 'a') {
          System.out.print("attack who? ");
          String n = sc.next();
          Creature dead = null;
          for (Creature o : players) if (o.name.equals(n)) {
            o.strength -= p.getDamage();
            if (o.strength <= 0) dead = o;
          }
          if (dead != null) { System.out.println(n + " is dead. Thanks for playing"); players.remove(dead); }
          list();
        } else if (k == 'q') {
          System.out.println("you quit");
          break;
        }
      }
    }
    for (Creature p : players) System.out.println(p.name + " won the game");
  }
  static void list() {
    System.out.println("Name  Species  Strength  Hit Points");
    for (Creature c : players) System.out.println(c.name + "  " + c.species + "  " + c.strength + "  " + c.hitPoints);
  }
}
