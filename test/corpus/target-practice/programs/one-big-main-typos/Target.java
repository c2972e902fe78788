// Target class
// Author: model-written sample
public class Target {
	Point p1;
	Point p2;
	boolean hit=false;
	public Target(int x1, int y1, int x2, int y2){
		p1=new Point(x1,y1);
		p2=new Point(x2,y2);
	}
	public boolean check(Point p){
		//have to check both ways in case the points are backwards
		if((p.x>=p1.x && p.x<=p2.x) || (p.x>=p2.x && p.x<=p1.x)){
			if((p.y>=p1.y && p.y<=p2.y) || (p.y>=p2.y && p.y<=p1.y)){
				return true;
			}
		}
		return false;
	}
}
