/*************************
 Target.java
 Artillery range game
 Author: (name)
*************************/
class Target {
    Point p, q;
    boolean destroyed;
    boolean contains(Point s) { return (long) (s.x - p.x) * (s.x - q.x) <= 0 && (long) (s.y - p.y) * (s.y - q.y) <= 0; }
}
