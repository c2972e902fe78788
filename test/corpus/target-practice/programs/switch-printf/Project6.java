/* Author: model-written sample
 * HW6 - main program */
import java.util.Scanner;

public class Project6 {
  private final Scanner sc = new Scanner(System.in);
  private final Cannon[] guns = new Cannon[5];
  private final Target[] marks = new Target[5];
  private int g, m;

  public static void main(String[] args) {
    System.out.printf("Project 6: Target Practice Part II%n");
    Project6 game = new Project6();
    do {
      game.turn();
      game.status();
    } while (!game.over());
  }

  private void turn() {
    System.out.printf("%nCommand (add, fire, exit): ");
    switch (sc.next()) {
      case "add" -> {
        System.out.print("(cannon, target): ");
        switch (sc.next()) {
          case "cannon" -> newCannon();
          case "target" -> newTarget();
          default -> error("cannot add");
        }
      }
      case "fire" -> shoot();
      case "exit" -> System.exit(0);
      default -> error("unknown command");
    }
  }

  private void error(String why) {
    System.out.printf("Error: %s!%n", why);
  }

  private int number(String label) {
    System.out.printf("%s: ", label);
    return sc.nextInt();
  }

  private void newCannon() {
    if (g >= guns.length) {
      error("already have 5 cannons");
    } else {
      System.out.printf("Enter coordinate for cannon %d%n", g);
      guns[g] = new Cannon(new Point(number("x"), number("y")), number("Number of shots"));
      System.out.printf("Cannon %d at %s%n", g, guns[g]);
      g++;
    }
  }

  private void newTarget() {
    if (m >= marks.length) {
      error("already have 5 targets");
    } else {
      System.out.println("Enter first point for target");
      Point p = new Point(number("x"), number("y"));
      System.out.println("Enter second point for target");
      Point q = new Point(number("x"), number("y"));
      marks[m] = new Target(p, q);
      System.out.printf("Target %d at %s%n", m, marks[m]);
      m++;
    }
  }

  private void shoot() {
    int pick = number("Which cannon");
    if (pick < 0 || pick >= g) {
      error("invalid cannon number");
    } else if (guns[pick].rounds() <= 0) {
      error("cannon is empty");
    } else {
      System.out.printf("Firing cannon %d...%nBearing: ", pick);
      double bearing = sc.nextDouble();
      System.out.print("Declination: ");
      Point spot = guns[pick].launch(bearing, sc.nextDouble());
      System.out.printf("Impact at %s.%n", spot);
      boolean missed = true;
      for (int i = 0; i < m; i++) {
        if (marks[i].strike(spot)) {
          System.out.printf("Target %d hit! Well done!%n", i);
          missed = false;
        }
      }
      if (missed) System.out.println("No targets hit.");
    }
  }

  private void status() {
    System.out.printf("%nCannon status:%n");
    for (int i = 0; i < g; i++) System.out.printf("    Cannon %d at %s%n", i, guns[i]);
    System.out.printf("Target status:%n");
    for (int i = 0; i < m; i++) System.out.printf("    Target %d at %s%n", i, marks[i]);
  }

  private boolean over() {
    boolean won = m > 0;
    for (int i = 0; i < m; i++) won &= marks[i].wasHit();
    boolean dry = g > 0;
    for (int i = 0; i < g; i++) dry &= guns[i].rounds() <= 0;
    if (won) System.out.println("All targets hit! Well done!");
    else if (dry) System.out.println("No shots remaining. Game over!");
    return won || dry;
  }
}
