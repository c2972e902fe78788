// Point class
// Author: model-written sample
public class Point {
	int x;
	int y;
	int z;
	public Point(int a, int b){
		x=a;
		y=b;
		z=0;
	}
	public String print(){
		return "("+x+","+y+","+z+")";
	}
}
