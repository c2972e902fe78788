import java.util.*;
public class FantasyGame {
  static ArrayList<Creature> ps = new ArrayList<>();
  static void table() {
    System.out.println("Current Players:\nNAME | SPECIES | STRENGTH | HIT POINTS");
    for (Creature c : ps) System.out.printf("%-10s | %-10s | %4d | %4d%n", c.getName(), c.getSpecies(), c.getStrength(), c.getHitPoints());
  }
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in); Random r = new Random();
    System.out.println("Welcome to the Fantasy Game\n1. Add the game players\n2. Players play in turn until only one is left\nGood Luck!\nFirst, let's add some players:");
    while (true) {
      System.out.print("Enter player's name ('quit' when no more players): ");
      String n = in.nextLine();
      if (n.equalsIgnoreCase("quit")) break;
      System.out.print(n + ", which species are you?\nb/B: Balrog\nc/C: Cyberdemon\ne/E: Elf\nh/H: Human\nSelect " + n + "'s species: ");
      Creature c = new Creature();
      c.init(n, new String[] {"Balrog", "Cyberdemon", "Elf", "Human"}["bceh".indexOf(in.nextLine().toLowerCase())], 40 + r.nextInt(81), 10 + r.nextInt(6));
      ps.add(c);
    }
    table();
    System.out.println("The Players are ready!\nLet the Battle begin!");
    int i = 0;
    while (ps.size() > 1) {
      i %= ps.size();
      Creature me = ps.get(i);
      System.out.print(me.getName() + ", select one of the following options:\na/A: Attack an opponent\np/P: Pass (go to the next player)\nq/Q: Quit the game\n" + me.getName() + ", make your selection: ");
      String o = in.nextLine().toLowerCase();
      if (o.equals("q")) ps.remove(i);
      else if (o.equals("p")) i++;
      else if (o.equals("a")) {
        System.out.print("Which player are you attacking? ");
        String n = in.nextLine(); Creature foe = null;
        for (Creature c : ps) if (c != me && c.isNamed(n)) foe = c;
        if (foe == null) { System.out.println("No such opponent."); continue; }
        foe.Damage(me.getDamage());
        if (foe.isDead()) { System.out.println("Sorry, " + n + ", but you are dead. Thanks for playing!"); ps.remove(foe); }
        i = ps.indexOf(me) + 1;
        if (ps.size() > 1) table();
      }
    }
    if (ps.size() == 1) System.out.println(ps.get(0).getName() + ", you are the only remaining player: You Won!\nThanks for playing!");
  }
}
