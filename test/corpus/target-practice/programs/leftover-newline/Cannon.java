//Author: (name)
//cosc 1010 hw 6 - the cannon, mostly same as hw 5
public class Cannon{
	private Point where;
	private int shots;
	private final double V=50,G=9.8;
	Cannon(Point where,int shots){
		this.where=where;
		this.shots=shots;
	}
	int getShots(){
		return shots;
	}
	Point fire(double b,double d){
		shots--;
		double range=V*V*Math.sin(2*Math.toRadians(d))/G;
		return new Point((int)(range*Math.cos(Math.toRadians(b))),(int)(range*Math.sin(Math.toRadians(b))),0);
	}
	public String toString(){
		return where+", "+shots+" shots remaning.";
	}
}
