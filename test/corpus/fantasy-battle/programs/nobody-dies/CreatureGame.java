import java.util.*;
public class CreatureGame {
  static class Creature {
    String name; String species; int strength = 30; int hitPoints = 10;
    int getDamage() { return new Random().nextInt(hitPoints) + 1; } //add demon elf stuff later
  }
  public static void main(String[] args) {
    Scanner sc = new Scanner(System.in);
    Creature[] arr = new Creature[4];
    int n = 0;
    while (n < 4) {
      System.out.println("enter name (quit to stop)");
      String s = sc.next();
      if (s.equals("quit")) break;
      arr[n] = new Creature(); arr[n].name = s;
      System.out.println("enter species b c e h");
      arr[n].species = sc.next();
      n++;
    }
    for (int i = 0; n > 0; i = (i + 1) % n) {
      for (int j = 0; j < n; j++) System.out.println(arr[j].name + " " + arr[j].species + " " + arr[j].strength + " " + arr[j].hitPoints);
      System.out.println(arr[i].name + " a to attack p to pass q to quit");
      String s = sc.next();
      if (s.equalsIgnoreCase("q")) break;
      if (s.equalsIgnoreCase("a")) {
        System.out.println("who are you attacking");
        s = sc.next();
        for (int j = 0; j < n; j++) if (arr[j].name.equals(s)) arr[j].strength -= arr[i].getDamage();
        // remove if dead ??
      }
    }
  }
}
