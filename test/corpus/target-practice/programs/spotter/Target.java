/*
* Target.java
* COSC 1010 Homework 6, Target Practice Part II
* Authors: Partner A and Partner B
*/
public class Target {
    Point a, b;
    boolean hit;

    Target(Point a, Point b) {
        this.a = a;
        this.b = b;
    }

    boolean contains(Point p) {
        boolean inX = p.x >= Math.min(a.x, b.x) && p.x <= Math.max(a.x, b.x);
        boolean inY = p.y >= Math.min(a.y, b.y) && p.y <= Math.max(a.y, b.y);
        return inX && inY;
    }

    public String toString() {
        return "[" + a + ":" + b + "]";
    }
}
