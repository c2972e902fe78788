class Point
{
	int x,y;
	Point(int a,int b){x=a;y=b;}
	public String toString(){return "("+x+", "+y+", 0)";}
}
