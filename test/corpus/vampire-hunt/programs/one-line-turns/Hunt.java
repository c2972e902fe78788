import java.util.*;

public class Hunt {
    static int blood;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("You are a hungry vampire. Type 1 to cheat or 0 to play fair: ");
        boolean cheating = in.nextLine().contains("1");
        int x = myRand(0, 9), y = myRand(0, 9);
        blood = myRand(5, 10);
        while (true) {
            if (cheating) System.out.println("(psst, the victim is at " + x + "," + y + ")");
            System.out.print("You have " + blood + " blood points. Enter x and y: ");
            StringTokenizer t = new StringTokenizer(in.nextLine(), " ,");
            double d = findDistance(x, y, Integer.valueOf(t.nextToken()), Integer.valueOf(t.nextToken()));
            if (d == 0) end("Dinner is served, you bit the victim!");
            System.out.printf("Not there, you are %.2f away. %s%n", d, shoot());
            if (blood <= 0) end("That was one arrow too many. Game over!");
        }
    }

    static String shoot() {
        // fires one arrow and says what it did
        int n = myRand(0, 2);
        blood -= n;
        return n == 0 ? "You dodge an arrow." : n == 1 ? "An arrow nicks you for 1 damage." : "An arrow strikes you for 2 damage.";
    }

    static void end(String why) {
        // says goodbye and quits
        System.out.println(why);
        Runtime.getRuntime().exit(0);
    }

    static int myRand(int low, int high) {
        // counts down from high by a random amount
        return high - (int) (new Random().nextFloat() * (high - low + 1));
    }

    static double findDistance(int x1, int y1, int x2, int y2) {
        // the distance formula
        double a = x1 - x2, b = y1 - y2;
        return Math.sqrt(a * a + b * b);
    }
}
