package edu.cs.hw5;

import java.util.concurrent.ThreadLocalRandom;

final class GameMath {
    // GameMath - never instantiated, everything here is static
    private GameMath() {}

    // myRand - picks an integer between low and high, both included
    static int myRand(final int low, final int high) {
        return ThreadLocalRandom.current().nextInt(low, high + 1);
    }

    // findDistance - straight line distance between two squares
    static double findDistance(final int x1, final int y1,
                               final int x2, final int y2) {
        return java.awt.geom.Point2D.distance(x1, y1, x2, y2);
    }
}
