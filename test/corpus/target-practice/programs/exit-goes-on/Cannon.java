class Cannon
{
	Point where; int ammo;
	Cannon(Point p,int n){where=p;ammo=n;}
	Point shoot(int bear,int dec)
	{
		double up=50*Math.sin(dec*Math.PI/180), along=50*Math.cos(dec*Math.PI/180);
		double dist=along*2*up/9.8;
		ammo=ammo-1;
		return new Point(where.x+(int)(dist*Math.cos(bear*Math.PI/180)), where.y+(int)(dist*Math.sin(bear*Math.PI/180)));
	}
}
