import java.util.*;
public class Driver {
  public static void main(String[] args) {
    Scanner scan = new Scanner(System.in);
    LinkedList<Creature> line = new LinkedList<>();
    ArrayList<Creature> all = new ArrayList<>();
    System.out.println("welcome to fantasy game!");
    System.out.println("Player 1 whats your name? (type quit to stop adding)");
    String name = scan.nextLine();
    while (!name.equalsIgnoreCase("quit")) {
      System.out.println("Pick a race: (B)alrog (C)yberdemon (E)lf (H)uman");
      String r = scan.nextLine().toUpperCase();
      Creature c;
      if (r.startsWith("B")) c = new Creature(name, "Balrog", 80, 15);
      else if (r.startsWith("C")) c = new Creature(name, "Cyberdemon", 60, 13);
      else if (r.startsWith("E")) c = new Creature(name, "Elf", 45, 12);
      else c = new Creature(name, "Human", 100, 11);
      line.add(c); all.add(c);
      System.out.println("Player " + (all.size() + 1) + " whats your name? (type quit to stop adding)");
      name = scan.nextLine();
    }
    while (line.size() > 1) {
      for (Creature c : all) System.out.println(c);
      Creature p = line.poll();
      line.add(p);
      System.out.println("Its " + p.getName() + "s turn. (A)ttack (P)ass or (Q)uit?");
      String ch = scan.nextLine().toUpperCase();
      if (ch.equals("A")) {
        System.out.println("Who do you want to attack");
        String who = scan.nextLine();
        Creature e = null;
        for (Creature c : all) if (c.getName().equals(who)) e = c;
        if (e == null) { System.out.println("no such player"); continue; }
        int d = p.getDamage();
        e.damage(d);
        System.out.println(who + " took " + d + " damage from " + p.getName() + " and has " + e.getStrength() + " strenght left");
        if (e.isDead()) { System.out.println("RIP " + who + " has died"); line.remove(e); all.remove(e); }
      } else if (ch.equals("P")) { System.out.println(p.getName() + " passed");
      } else if (ch.equals("Q")) { System.out.println("Goodbye"); System.exit(0); }
    }
    if (!line.isEmpty()) System.out.println("The winner is " + line.peek().getName() + "!!!");
  }
}
