import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;

class Creature {
  private int strength = 0, hitPoints = 0;
  private String name = "", species = "";

  public void init(String newName, String newSpecies, int newStrength, int newHit) throws IllegalArgumentException {
    boolean ok = "Human".equals(newSpecies) || "Elf".equals(newSpecies) || "Cyberdemon".equals(newSpecies) || "Balrog".equals(newSpecies);
    if (ok == false || newStrength < 0 || newHit < 0) {
      throw new IllegalArgumentException();
    }
    name = newName;
    species = newSpecies;
    strength = newStrength;
    hitPoints = newHit;
  }

  public void setStrength(int newStrength) throws IllegalArgumentException {
    if (newStrength < 0) { throw new IllegalArgumentException(); }
    strength = newStrength;
  }

  public void setHitPoints(int newHit) throws IllegalArgumentException {
    if (newHit < 0) { throw new IllegalArgumentException(); }
    hitPoints = newHit;
  }

  public int getStrength() { return strength; }
  public int getHitPoints() { return hitPoints; }
  public String getName() { return name; }
  public String getSpecies() { return species; }
  public boolean isDead() { return strength <= 0; }
  public boolean isNamed(String aName) { return name.compareTo(aName) == 0; }

  public int getDamage() {
    int d = (int) Math.floor(Math.random() * hitPoints + 1);
    System.out.println(name + " attacks for " + d + " points!");
    if ((species.equals("Balrog") || species.equals("Cyberdemon")) && Math.random() * 100 < 5) {
      System.out.println("Demonic attack inflicts 50 additional damage points!");
      d += 50;
    }
    if (species.equals("Elf") && Math.random() * 100 < 10) {
      System.out.println("Magical attack inflicts " + d + " additional damage points!");
      d += d;
    }
    if (species.equals("Balrog")) {
      int d2 = (int) Math.floor(Math.random() * hitPoints + 1);
      System.out.println("Balrog speed attack inflicts " + d2 + " additional damage points!");
      d += d2;
    }
    return d;
  }

  public void Damage(int damage) throws IllegalArgumentException {
    if (damage < 0) { throw new IllegalArgumentException(); }
    strength = strength - damage < 0 ? 0 : strength - damage;
  }

  public String toString() {
    return name + "  |  " + species + "  |  " + strength + "  |  " + hitPoints;
  }
}

public class Main {
  static BufferedReader br = new BufferedReader(new InputStreamReader(System.in));

  static String ask(String question) throws IOException {
    System.out.print(question + " ");
    return br.readLine().trim();
  }

  static void table(ArrayList<Creature> all) {
    System.out.println("\nCurrent players:");
    System.out.println("Name  |  Species  |  Strength  |  Hit Points");
    for (Creature c : all) {
      System.out.println(c);
    }
    System.out.println("");
  }

  public static void main(String[] args) throws IOException {
    ArrayList<Creature> all = new ArrayList<Creature>();
    System.out.println("Welcome to the Fantasy Game");
    System.out.println("1) Add the game players");
    System.out.println("2) Players play in turn until only one is left");
    System.out.println("Good Luck!");
    System.out.println("First let's add some players:");

    for (;;) {
      String name = ask("Enter player's name (quit when no more players):");
      if (name.equals("quit") || name.equals("Quit") || name.equals("QUIT")) {
        break;
      }
      String s;
      do {
        System.out.println(name + ", what species are you?");
        System.out.println(" b/B: Balrog\n c/C: Cyberdemon\n e/E: Elf\n h/H: Human");
        s = ask("Select " + name + "'s species:").toLowerCase();
      } while (!s.matches("[bceh]"));
      if (s.equals("b")) s = "Balrog";
      if (s.equals("c")) s = "Cyberdemon";
      if (s.equals("e")) s = "Elf";
      if (s.equals("h")) s = "Human";
      Creature c = new Creature();
      c.init(name, s, (int) (Math.random() * 60 + 50), (int) (Math.random() * 10 + 10));
      all.add(c);
    }
    table(all);
    System.out.println("The Players are ready, let the Battle begin!");

    while (all.size() > 1) {
      // copy so removing people doesn't mess up the loop
      for (Creature c : new ArrayList<Creature>(all)) {
        if (!all.contains(c) || all.size() == 1) {
          continue;
        }
        String pick;
        do {
          System.out.println(c.getName() + ", select one of the following:");
          System.out.println(" a/A: Attack an opponent\n p/P: Pass (go to the next player)\n q/Q: Quit the game");
          pick = ask(c.getName() + ", make your selection:").toLowerCase();
        } while (!pick.matches("[apq]"));

        if (pick.equals("q")) {
          System.out.println("Goodbye, " + c.getName() + ". Thanks for playing!");
          all.remove(c);
        } else if (pick.equals("a")) {
          Creature enemy = null;
          do {
            String who = ask("Which player are you attacking?");
            for (Creature e : all) {
              if (e != c && e.isNamed(who)) enemy = e;
            }
          } while (enemy == null);
          enemy.Damage(c.getDamage());
          if (enemy.isDead()) {
            System.out.println("Sorry, " + enemy.getName() + " but you are dead. Thanks for playing!");
            all.remove(enemy);
          }
          if (all.size() > 1) table(all);
        }
      }
    }
    for (Creature c : all) {
      System.out.println(c.getName() + ", you are the only remaining player: YOU WON! Thanks for playing!");
    }
  }
}
