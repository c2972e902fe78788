import java.util.*;
class Clock{
	int t;
	Clock(int h,int m){ t=h*60+m; }
	void add(int x){ t+=x; }
	int hour(){ return t/60%24; }
	String military(){ return String.format("%02d:%02d",hour(),t%60); }
	String normal(){
		int h=hour()%12;
		return String.format("%d:%02d %s",h==0?12:h,t%60,hour()>11?"PM":"AM");
	}
}
public class Main{
	public static void main(String[] a){
		Scanner s=new Scanner(System.in);
		System.out.println("== Ferry Calculator ==");
		int h,m;
		while(true){
			System.out.print("Leaves at: ");
			String[] parts=s.nextLine().trim().split(" ");
			h=Integer.parseInt(parts[0]); m=Integer.parseInt(parts[1]);
			if(h<0||h>23) System.out.println("Error: hour must be 0-23");
			else if(m<0||m>59) System.out.println("Error: minute must be 0-59");
			else break;
		}
		System.out.print("Minutes at sea: ");
		int x=s.nextInt();
		Clock c=new Clock(h,m);
		c.add(x);
		System.out.println();
		System.out.println("Standard time....."+c.normal());
		System.out.println("Military time....."+c.military());
		System.out.println("Day..............."+(c.t<1440?"same day":c.t/1440+" day(s) later"));
		System.out.println("Duration.........."+x/60+" hr "+x%60+" min");
	}
}
