import java.util.Random;

public class Helper {
    private static final Random GEN = new Random();

    /* myRand: returns an int from low up to and including high */
    public static int myRand(int low, int high) {
        return GEN.nextInt(high - low + 1) + low;
    }

    /* findDistance: returns the length of the line joining two points */
    public static double findDistance(int x1, int y1, int x2, int y2) {
        double sum = (x1 - x2) * (x1 - x2) + (y1 - y2) * (y1 - y2);
        return Math.pow(sum, 0.5);
    }
}
