//Author: (name)
//cosc 1010 hw 6 - the target
public class Target{
	private Point one,two;
	private boolean hit;
	Target(Point one,Point two){
		this.one=one;
		this.two=two;
	}
	boolean shootAt(Point p){
		boolean xOk=(p.x>=one.x&&p.x<=two.x)||(p.x<=one.x&&p.x>=two.x);
		boolean yOk=(p.y>=one.y&&p.y<=two.y)||(p.y<=one.y&&p.y>=two.y);
		hit=xOk&&yOk;
		return hit;
	}
	boolean getHit(){
		return hit;
	}
	public String toString(){
		return "["+one+":"+two+"]";
	}
}
