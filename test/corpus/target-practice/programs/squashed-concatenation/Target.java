import java.util.*;
public class Target{
static int num;
int id=num++;Point a,b;boolean hit;
Target(Scanner s){
System.out.print("Enter first point for target:");a=new Point(s);
System.out.print("Enter second point for target:");b=new Point(s);}
void test(Point p){
if(p.x>=Math.min(a.x,b.x)&&p.x<=Math.max(a.x,b.x)&&p.y>=Math.min(a.y,b.y)&&p.y<=Math.max(a.y,b.y)){
hit=true;System.out.print("Target"+id+"hit!Well done.");}}
public String toString(){String r="Target"+id+"at["+a+":"+b+"]";if(hit)r+="HIT";return r;}
}
