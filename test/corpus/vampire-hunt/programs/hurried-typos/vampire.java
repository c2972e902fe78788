// project 4 vampire hunt
// Model-written sample
import java.util.*;
public class vampire {
	public static void main(String args[]) {
		Scanner sc=new Scanner(System.in);
		int a=myRand(0,9); //victim x
		int b=myRand(0,9); //victim y
		System.out.println("Welcome to the vampire hunt game");
		System.out.print("Would you like to cheat?(1 for yes,0 for no):");
		if(sc.nextInt()==1)
			System.out.println("Victim at "+a+" "+b);
		int bp=myRand(5,10);
		System.out.println("You start with "+bp+" bloodpoints.");
		while(bp>0){
			System.out.print("Enter your target x and y-cordinates (both 0-9):");
			int x=sc.nextInt();
			int y=sc.nextInt();
			double d=findDistance(a,b,x,y);
			System.out.printf("You are %.2f units from you victim.%n",d);
			if(d==0){
				System.out.println("You bit your victum! S/he is now a vampire.");
				System.exit(0);
			}
			int r=myRand(0,2);
			if(r==1){
				System.out.println("You were grased by an arrow, opps.");
				bp--;
			}
			if(r==2){
				System.out.println("You were hit by a arrow, ouch.");
				bp-=2;
			}
			if(bp>0) System.out.println("You have "+bp+" bloodpoints.");
		}
		System.out.println("Sorry, you were shot to many times; game over");
	}
	//int myRand(int low,int high)
	//gives back a random number low thru high
	static int myRand(int low,int high){
		Random r=new Random();
		return r.nextInt(high-low+1)+low;
	}
	//double findDistance(int x1,int y1,int x2,int y2)
	//does the distance formula on the 2 points
	static double findDistance(int x1,int y1,int x2,int y2){
		return Math.sqrt((x1-x2)*(x1-x2)+(y1-y2)*(y1-y2));
	}
}
