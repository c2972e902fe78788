/*
* Point.java
* COSC 1010 Homework 6, Target Practice Part II
* Authors: Partner A and Partner B
*/
public class Point {
    double x, y;

    Point(double x, double y) {
        this.x = x;
        this.y = y;
    }

    public String toString() {
        return "(" + (int) x + "," + (int) y + ",0)";
    }
}
