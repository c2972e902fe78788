package project6;

public class Point {
    private int x;
    private int y;
    private int z;

    public void setPoint(int newX, int newY, int newZ) {
        x = newX;
        y = newY;
        z = newZ;
    }

    public int getX() {
        return x;
    }

    public int getY() {
        return y;
    }

    public String toString() {
        return "(" + x + "," + y + "," + z + ")";
    }
}
