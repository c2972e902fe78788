import java.util.Scanner;
public class NightHunt {
  Scanner kb = new Scanner(System.in);
  int preyX, preyY;
  public static void main(String[] a) { new NightHunt().begin(); }
  // begin: sets up the cave and starts the first night
  void begin() {
    preyX = myRand(0, 9);
    preyY = myRand(0, 9);
    System.out.println("~~~ THE CAVE OF 100 SHADOWS ~~~");
    System.out.println("Bite your prey to win. Run out of blood and you die.");
    int c = ask("Use your dark powers to cheat? 1 = yes, 0 = no", 1);
    if (c == 1) System.out.println("A bat whispers: your prey hides at x=" + preyX + ", y=" + preyY);
    else System.out.println("An honest vampire, how rare.");
    night(1, myRand(5, 10));
  }
  // night: plays one turn then calls itself for the next one
  void night(int n, int blood) {
    System.out.println("\n[Night " + n + " | Blood: " + blood + "]");
    int x = ask("Lunge at which x?", 9);
    int y = ask("And which y?", 9);
    if (x == preyX && y == preyY) {
      System.out.println("Your fangs sink in. A new vampire rises. VICTORY!");
      return;
    }
    System.out.printf("You bite only air. A heartbeat echoes %.1f squares away.%n", findDistance(x, y, preyX, preyY));
    String[] msg = {"An arrow whistles past your ear.", "An arrow nicks your wing! (-1)", "An arrow strikes you in the chest! (-2)"};
    int arrow = myRand(0, 2);
    System.out.println(msg[arrow]);
    if (blood - arrow < 1) System.out.println("You crumble to dust. Your prey was at (" + preyX + ", " + preyY + "). DEFEAT.");
    else night(n + 1, blood - arrow);
  }
  // ask: keeps asking until it gets a number from 0 to max
  int ask(String q, int max) {
    while (true) {
      System.out.print(q + " ");
      String s = kb.next();
      if (s.matches("[0-9]") && Integer.parseInt(s) <= max) return Integer.parseInt(s);
      System.out.println("Thats not allowed.");
    }
  }
  // myRand: random whole number between low and high
  int myRand(int low, int high) { return (int) (Math.random() * (high - low + 1)) + low; }
  // findDistance: pythagoras for two points
  double findDistance(int x1, int y1, int x2, int y2) { return Math.sqrt(Math.pow(x1 - x2, 2) + Math.pow(y1 - y2, 2)); }
}
