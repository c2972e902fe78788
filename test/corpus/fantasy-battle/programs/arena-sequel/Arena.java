import java.util.*;
public class Arena {
  static Random r = new Random();
  static class Creature { int str = 30; String kind() { return "Human"; } int getDamage() { return r.nextInt(10) + 1; } }
  static class Elf extends Creature { String kind() { return "Elf"; } int getDamage() { return super.getDamage() * (r.nextInt(10) == 0 ? 2 : 1); } }
  static class Balrog extends Creature { String kind() { return "Balrog"; } int getDamage() { return super.getDamage() + super.getDamage(); } }
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    System.out.print("Army battle! How many creatures in each army? ");
    int n = in.nextInt(), light = 0;
    for (int i = 1; i <= n; i++) {
      Creature a = r.nextBoolean() ? new Elf() : new Creature(), b = new Balrog();
      while (a.str > 0 && b.str > 0) { b.str -= a.getDamage(); if (b.str > 0) a.str -= b.getDamage(); }
      System.out.println("Duel " + i + ": " + a.kind() + " vs " + b.kind() + ", " + (a.str > 0 ? a.kind() : b.kind()) + " survives");
      if (a.str > 0) light++;
    }
    System.out.println("Light " + light + " Dark " + (n - light));
  }
}
