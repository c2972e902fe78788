import java.util.Scanner;
public class Main {
  static Creature[] p = new Creature[100]; static int n;
  static void show() {
    System.out.println("name species strenght hitpoints");
    for (int i = 0; i < n; i++) System.out.println(p[i].name + " " + p[i].getSpecies() + " " + p[i].strength + " " + p[i].hitPoints);
  }
  static void out(int k) { for (int j = k; j < n - 1; j++) p[j] = p[j + 1]; n--; }
  public static void main(String[] args) {
    Scanner s = new Scanner(System.in);
    String name = "";
    while (!name.equals("quit")) {
      System.out.print("enter players name (quit when no more): "); name = s.next();
      System.out.print("wich species b/B balrog c/C cyberdemon e/E elf h/H human: ");
      int t = "bceh".indexOf(s.next().toLowerCase().charAt(0));
      if (!name.equals("quit")) p[n++] = new Creature(name, t, 50 + (int) (Math.random() * 50), 14);
    }
    show();
    while (n > 1) {
      for (int i = 0; i < n && n > 1; i++) {
        System.out.print(p[i].name + " do you want to attack(a) pass(p) or quit(q): ");
        String o = s.next();
        if (o.equalsIgnoreCase("q")) { out(i); i--; }
        else if (o.equalsIgnoreCase("a")) {
          System.out.print("who: "); String w = s.next();
          for (int k = 0; k < n; k++) if (p[k].name.equals(w)) {
            p[k].strength -= p[i].getDamage();
            if (p[k].strength <= 0) { System.out.println(w + " is ded"); out(k); if (k < i) i--; }
            break;
          }
        }
        show();
      }
    }
    if (n == 1) System.out.println(p[0].name + " is the winer!!");
  }
}
