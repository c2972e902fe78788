/*************************
 Point.java
 Artillery range game
 Author: (name)
*************************/
class Point {
    int x, y;
    public String toString() { return "(" + x + ", " + y + ")"; }
}
