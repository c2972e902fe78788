// Project 6
// Author: model-written sample
// cosc 1010
import java.util.*;
public class Project6 {
	public static void main(String[] args){
		Scanner scan=new Scanner(System.in);
		Cannon[] c=new Cannon[5];
		Target[] t=new Target[5];
		int cc=0; //cannon count
		int tc=0; //target count
		boolean done=false;
		System.out.println("Project 6 - Target Practice, Part 2");
		while(done==false){
			System.out.print("Comand (add, fire, exit)? ");
			String ans=scan.next();
			if(ans.equals("exit")){
				System.exit(0);
			}
			else if(ans.equals("add")){
				System.out.print("(cannon,target)? ");
				String ans2=scan.next();
				if(ans2.equals("target") && tc<5){
					System.out.println("Enter first point for target:");
					System.out.print("X? ");
					int x1=scan.nextInt();
					System.out.print("Y? ");
					int y1=scan.nextInt();
					System.out.println("Enter secound point for target:");
					System.out.print("X? ");
					int x2=scan.nextInt();
					System.out.print("Y? ");
					int y2=scan.nextInt();
					t[tc]=new Target(x1,y1,x2,y2);
					System.out.println("Target "+tc+" at ["+t[tc].p1.print()+":"+t[tc].p2.print()+"]");
					tc++;
				}
				else if(ans2.equals("target")){
					System.out.println("Error: allready have 5 targets");
				}
				else if(ans2.equals("cannon") && cc<5){
					System.out.println("Enter cordinate for new cannon "+cc+":");
					System.out.print("X? ");
					int x=scan.nextInt();
					System.out.print("Y? ");
					int y=scan.nextInt();
					System.out.print("Number of shots? ");
					int s=scan.nextInt();
					c[cc]=new Cannon(x,y,s);
					System.out.println("Cannon "+cc+" at "+c[cc].spot.print()+", "+s+" shots remaning.");
					cc++;
				}
				else if(ans2.equals("cannon")){
					System.out.println("Error: allready have 5 cannons");
				}
				else{
					System.out.println("Error: can not add");
				}
			}
			else if(ans.equals("fire")){
				System.out.print("Wich cannon? ");
				int w=scan.nextInt();
				if(w<0 || w>cc-1){
					System.out.println("Error: invalid cannon number");
				}
				else if(c[w].shots<1){
					System.out.println("That cannon is emtpy");
				}
				else{
					System.out.println("Fireing cannon "+w+":");
					System.out.print("Bearing? ");
					double b=scan.nextDouble();
					System.out.print("Declanation? ");
					double d=scan.nextDouble();
					Point imp=c[w].shoot(b,d);
					System.out.println("Impact at "+imp.print());
					for(int i=0;i<tc;i++){
						if(t[i].check(imp)==true){
							t[i].hit=true;
							System.out.println("Target "+i+" hit! Well done");
						}
					}
				}
			}
			else{
				System.out.println("Error: unkown command");
			}
			int total=0;
			int left=0;
			System.out.println("\nCannon Status:");
			for(int i=0;i<cc;i++){
				System.out.println("Cannon "+i+" at "+c[i].spot.print()+", "+c[i].shots+" shots remaning.");
				total=total+c[i].shots;
			}
			System.out.println("Target Status:");
			for(int i=0;i<tc;i++){
				System.out.print("Target "+i+" at ["+t[i].p1.print()+":"+t[i].p2.print()+"]");
				if(t[i].hit==true){
					System.out.print(" HIT");
				}
				else{
					left++;
				}
				System.out.println();
			}
			if(tc>0 && left==0){
				System.out.println("All targets hit. Well done!");
				done=true;
			}
			else if(cc>0 && total<=0){
				System.out.println("Out of ammo. You loose!");
				done=true;
			}
		}
	}
}
