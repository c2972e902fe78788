// Point.java
// COSC 1010 homework 6
// Author: (name)
package project6;
public record Point(int x, int y, int z) {
    @Override public String toString() { return String.format("(%d, %d, %d)", x, y, z); }
}
