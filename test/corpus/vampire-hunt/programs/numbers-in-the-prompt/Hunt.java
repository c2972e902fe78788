import java.util.Scanner;

public class Hunt {
    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        Spot victim = new Spot();
        victim.x = Util.myRand(0, 9);
        victim.y = Util.myRand(0, 9);
        System.out.println("Find and bite your victim before your blood points hit 0, or you lose.");
        System.out.print("Enter 1 to see where the victim is (cheat), or 0 to play normally: ");
        int mode = console.nextInt();
        System.out.println(mode == 1 ? "The victim's coordinates are " + victim.x + " and " + victim.y + "." : "The victim's location stays secret.");
        int left = Util.myRand(5, 10);
        int attempt = 0;
        String ending = "The hunters got you. You died after ";
        while (left > 0) {
            attempt++;
            System.out.print("Guess #" + attempt + " (" + left + " blood points left) - enter x and y: ");
            int x = console.nextInt();
            int y = console.nextInt();
            double d = Util.findDistance(x, y, victim.x, victim.y);
            System.out.printf("Your guess of (%d, %d) is %.2f units from the victim.%n", x, y, d);
            if (d == 0.0) {
                ending = "You found and bit the victim! You won after ";
                break;
            }
            int cost = Util.myRand(0, 2);
            if (cost == 0) {
                System.out.println("A hunter shot at you but the arrow hit the wall.");
            } else if (cost == 1) {
                System.out.println("A hunter's arrow grazed you and cost you one blood point.");
            } else {
                System.out.println("A hunter's arrow struck you and cost you two blood points.");
            }
            left -= cost;
        }
        System.out.println(ending + attempt + " guess(es).");
    }
}

class Spot {
    int x, y;
}

class Util {
    /**
     * Chooses an integer evenly from a range.
     * @param low bottom of the range
     * @param high top of the range
     */
    static int myRand(int low, int high) {
        return new java.util.Random().nextInt(high + 1 - low) + low;
    }

    /**
     * Measures the gap between two squares.
     * @return the gap in units
     */
    static double findDistance(int x1, int y1, int x2, int y2) {
        return StrictMath.sqrt((y1 - y2) * (y1 - y2) + (x1 - x2) * (x1 - x2));
    }
}
