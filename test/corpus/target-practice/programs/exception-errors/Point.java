/// Point.java
/// Homework 6
/// Author: (name)
public class Point {
    private final int[] xyz;
    public Point(int... xyz) { this.xyz = xyz; }
    public int get(int axis) { return xyz[axis]; }
    public String toString() { return java.util.Arrays.toString(xyz).replace(" ", "").replace('[', '(').replace(']', ')'); }
}
