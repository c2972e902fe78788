import java.util.Scanner;
import java.util.concurrent.ThreadLocalRandom;

public class VampireHunt {
  private final Scanner kb = new Scanner(System.in);
  private int preyX, preyY;

  public static void main(String[] args) {
    new VampireHunt().start();
  }

  private void start() {
    preyX = myRand(0, 9);
    preyY = myRand(0, 9);
    System.out.println("~~~~~ VAMPIRE HUNT ~~~~~");
    System.out.println("Your victim is hiding in a 10x10 cave.");
    System.out.println("Do you want to cheat? 1 = yes, 0 = no");
    if (kb.nextInt() == 1) {
      System.out.println("Psst... the victim is hiding at (" + preyX + ", " + preyY + ")");
    }
    int hp = myRand(5, 10);
    System.out.println("Starting bloodpoints: " + hp);
    takeTurn(1, hp);
  }

  private void takeTurn(int round, int hp) {
    System.out.println("\n--- Round " + round + " ---");
    System.out.print("Guess x (0-9): ");
    int x = kb.nextInt();
    System.out.print("Guess y (0-9): ");
    int y = kb.nextInt();
    if (x == preyX && y == preyY) {
      System.out.println("CHOMP! You bit the victim in " + round + " tries. You win!");
      return;
    }
    System.out.printf("Distance to victim: %.1f%n", findDistance(x, y, preyX, preyY));
    String[] what = {"An arrow flies by and misses you.", "An arrow grazes you! (-1)", "An arrow hits you! (-2)"};
    int dmg = myRand(0, 2);
    System.out.println(what[dmg]);
    hp = Math.max(0, hp - dmg);
    System.out.println("Bloodpoints left: " + hp);
    if (hp == 0) {
      System.out.println("The hunters got you. GAME OVER");
      return;
    }
    takeTurn(round + 1, hp);
  }

  private int myRand(int low, int high) {
    return ThreadLocalRandom.current().nextInt(low, high + 1);
  }

  private double findDistance(int x1, int y1, int x2, int y2) {
    return Math.hypot(x2 - x1, y2 - y1);
  }
}
