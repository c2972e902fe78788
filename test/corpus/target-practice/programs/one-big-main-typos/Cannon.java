// Cannon class
// Author: model-written sample
public class Cannon {
	Point spot;
	int shots;
	public Cannon(int x, int y, int s){
		spot=new Point(x,y);
		shots=s;
	}
	public Point shoot(double b, double d){
		b=b*Math.PI/180;
		d=d*Math.PI/180;
		double time=2*50*Math.sin(d)/9.8;
		double dist=50*Math.cos(d)*time;
		shots=shots-1;
		return new Point((int)(spot.x+dist*Math.cos(b)),(int)(spot.y+dist*Math.sin(b)));
	}
}
