import java.io.*;
import java.util.*;
import java.util.function.*;

public class Vampire {
    static final Random RNG = new Random();
    static final IntBinaryOperator ROLL = Vampire::myRand;
    static final IntSupplier SQUARE = () -> ROLL.applyAsInt(0, 9);

    /**
     * Picks a random integer from an inclusive range.
     * @param low smallest result
     * @param high largest result
     */
    static int myRand(int low, int high) {
        return RNG.ints(low, high + 1).findFirst().getAsInt();
    }

    /**
     * Works out the distance between two points.
     * @return the distance
     */
    static double findDistance(int x1, int y1, int x2, int y2) {
        return StrictMath.sqrt(Math.pow(x2 - x1, 2) + Math.pow(y2 - y1, 2));
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        final int x = SQUARE.getAsInt(), y = SQUARE.getAsInt();
        ToDoubleFunction<int[]> away = g -> findDistance(g[0], g[1], x, y);
        Consumer<String> say = System.out::println;
        say.accept("Welcome to the vampire hunt game!");
        System.out.print("Would you like to cheat? (1 for yes, 0 for no): ");
        if (br.readLine().trim().equals("1")) say.accept("Victim at " + x + " " + y);
        int blood = ROLL.applyAsInt(5, 10);
        say.accept("You start with " + blood + " blood points.");
        while (blood > 0) {
            System.out.print("\nEnter your target x and y-coordinates (both 0-9): ");
            String line = br.readLine().trim();
            if (!line.matches("\\d[ ,]+\\d")) {
                say.accept("Please type two digits.");
                continue;
            }
            double d = away.applyAsDouble(Arrays.stream(line.split("[ ,]+")).mapToInt(Integer::parseInt).toArray());
            say.accept(String.format("You are %.3f units from your victim.", d));
            if (d == 0) {
                say.accept("You bit your victim! They are now a vampire.");
                return;
            }
            int arrow = ROLL.applyAsInt(0, 2);
            if (arrow > 0) say.accept("You were " + (arrow == 1 ? "grazed by an arrow, oops." : "hit by an arrow, ouch."));
            blood -= arrow;
            say.accept(blood > 0 ? "You have " + blood + " blood points." : "Sorry, you were shot too many times; game over");
        }
    }
}
