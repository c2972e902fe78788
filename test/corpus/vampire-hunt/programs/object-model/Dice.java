import java.util.Random;

public class Dice {
    private Random source;

    /** Dice: wraps the generator it is given. */
    public Dice(Random source) { this.source = source; }

    /** myRand: rolls a number from low to high inclusive. */
    public int myRand(int low, int high) { return source.nextInt(low, high + 1); }
}
