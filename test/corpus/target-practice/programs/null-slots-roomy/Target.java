/*
 * Target.java
 * Author: model-written sample
 */

public class Target {

    private int id;
    private Point a, b;
    private String mark = "";

    public Target ( int id, Point a, Point b ) {
        this.id = id;
        this.a = a;
        this.b = b;
    }

    private boolean between ( int n, int end1, int end2 ) {
        if ( end1 > end2 ) {
            return between( n, end2, end1 );
        }
        return end1 <= n && n <= end2;
    }

    public void takeShot ( Point p ) {
        if ( between( p.x, a.x, b.x ) && between( p.y, a.y, b.y ) ) {
            mark = "  HIT";
            System.out.println( "Target " + id + " hit!  Well done." );
        }
    }

    public boolean standing () {
        return mark.equals( "" );
    }

    public String toString () {
        return "Target " + id + " at [ " + a + " : " + b + " ]" + mark;
    }
}
