import java.util.*;
public class Point{
int x,y;
Point(){}
Point(Scanner s){System.out.print("X?");x=s.nextInt();System.out.print("Y?");y=s.nextInt();}
public String toString(){return "("+x+","+y+",0)";}
}
