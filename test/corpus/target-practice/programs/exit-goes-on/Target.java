class Target
{
	int left,right,bottom,top;
	Point p1,p2;
	boolean dead;
	Target(Point p,Point q)
	{
		p1=p; p2=q;
		left=p.x; right=q.x;
		bottom=p.y; top=q.y;
	}
	boolean check(Point s){ return s.x>=left && s.x<=right && s.y>=bottom && s.y<=top; }
}
