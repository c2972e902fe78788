import java.math.*;
import java.util.*;

public class Vampire {
    static int victimX, victimY;
    static {
        victimX = myRand(0, 9);
        victimY = myRand(0, 9);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println("Welcome to the vampire hunt game!");
        System.out.print("Would you like to cheat? (1 for yes, 0 for no): ");
        if ("1".equals(sc.next())) System.out.println("Victim at x = " + victimX + ", y = " + victimY);
        int blood = myRand(5, 10);
        System.out.println("You start with " + blood + " blood points.");
        turn(sc, blood);
        sc.close();
    }

    // Method:  turn
    // Purpose: plays one turn, then calls itself for the next
    static void turn(Scanner sc, int blood) {
        System.out.print("\nEnter your target x and y-coordinates (both 0-9): ");
        int x = Integer.parseInt(sc.next()), y = Integer.parseInt(sc.next());
        System.out.printf("You are %.2f units from your victim.\n", findDistance(x, y, victimX, victimY));
        if (x == victimX && y == victimY) {
            System.out.println("You bit your victim! S/he is now a vampire.");
            return;
        }
        int arrow = myRand(0, 2);
        System.out.println(new String[] {"You were missed by an arrow, phew.", "You were grazed by an arrow, oops.", "You were hit by an arrow, ouch."}[arrow]);
        if (blood <= arrow) {
            System.out.println("Sorry, you were shot too many times; game over");
        } else {
            System.out.println("You have " + (blood - arrow) + " blood points left.");
            turn(sc, blood - arrow);
        }
    }

    // Method:  myRand
    // Purpose: puts low..high in a hat and pulls one out
    static int myRand(int low, int high) {
        List<Integer> hat = new ArrayList<>();
        for (int i = low; i <= high; i++) hat.add(i);
        Collections.shuffle(hat);
        return hat.get(0);
    }

    // Method:  findDistance
    // Purpose: distance between the points, to 2 places
    static double findDistance(int x1, int y1, int x2, int y2) {
        return BigDecimal.valueOf(Math.hypot(x1 - x2, y1 - y2)).setScale(2, RoundingMode.HALF_UP).doubleValue();
    }
}
