import java.util.*;
public class Battle {
  static Scanner input = new Scanner(System.in);
  static List<Creature> team = new ArrayList<>();
  static String ask(String s) { System.out.print(s); return input.nextLine().trim(); }
  static void status() {
    System.out.println("\nCurrent Players:\nNAME | SPECIES | STRENGTH | HIT POINTS");
    for (Creature c : team) System.out.printf("%s | %s | %d | %d\n", c.getName(), c.getSpecies(), c.getStrength(), c.getHitPoints());
  }
  public static void main(String[] args) {
    System.out.println("Welcome to the Fantasy Game\n1. Add the game players\n2. Players play in turn until only one is left\nGood Luck!");
    System.out.println("First, lets add some players:");
    String n;
    while (!(n = ask("Enter player's name ('quit' when no more players): ")).equals("quit")) {
      System.out.println(n + ", which species are you?\nb/B: Balrog\nc/C: Cyberdemon\ne/E: Elf\nh/H: Human");
      String pick = ask("Select " + n + "'s species: "), kind = "";
      switch (pick.toLowerCase()) {
        case "b": kind = "Balrog"; break;
        case "c": kind = "Cyberdemon"; break;
        case "e": kind = "Elf";
        case "h": kind = "Human"; break;
      }
      Creature c = new Creature();
      c.init(n, kind, (int) (Math.random() * 80) + 40, (int) (Math.random() * 6) + 10);
      team.add(c);
    }
    status();
    System.out.println("The Players are ready!\nLet the Battle begin!");
    int t = 0;
    Creature last = null;
    while (team.size() > 1) {
      Creature me = team.get(t);
      System.out.println(me.getName() + ", select one of the following options:\na/A: Attack an opponent\np/P: Pass (go to the next player)\nq/Q: Quit the game");
      String act = ask(me.getName() + ", make your selection: ");
      if (act.equalsIgnoreCase("q")) System.exit(0);
      if (act.equalsIgnoreCase("a")) {
        String foe = ask("Which player are you attacking? ");
        for (Creature c : team) if (c.isNamed(foe)) last = c;
        me.getDamage();
        last.Damage(me.getDamage());
        if (last.isDead()) {
          System.out.println("Sorry, " + foe + ", but you are dead. Thanks for playing!");
          team.remove(last);
        }
      }
      if (team.size() > 1) status();
      t = team.indexOf(me) + 1;
      if (t == team.size()) t = 0;
    }
    System.out.println(last.getName() + ", you are the only remaining player: You Won!\nThanks for playing!");
  }
}
