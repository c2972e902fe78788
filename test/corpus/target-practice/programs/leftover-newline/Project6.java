//Author: (name)
//cosc 1010 hw 6
//sometimes it says unknown command for no reason but it still works
import java.util.Scanner;
public class Project6{
	static Scanner scan=new Scanner(System.in);
	static Target[] targets=new Target[5];
	static Cannon[] cannons=new Cannon[5];

	public static void main(String[] args){
		int nt=0,nc=0;
		System.out.println("Project 6 - Target Practice, Part II");
		while(true){
			System.out.print("Command (add, fire, exit)? ");
			String in=scan.nextLine();
			if(in.equals("add")){
				System.out.print("(cannon, target)? ");
				in=scan.nextLine();
				if(in.equals("cannon")){
					if(nc<5){
						System.out.println("Enter coordinate for new cannon "+nc+":");
						cannons[nc]=new Cannon(new Point(num("X? "),num("Y? "),0),num("Number of shots? "));
						System.out.println("Cannon "+nc+" at "+cannons[nc]);
						nc++;
						status();
					}else System.out.println("Error: already have 5 cannons");
				}else if(in.equals("target")){
					if(nt<5){
						System.out.println("Enter first point for target:");
						Point p=new Point(num("X? "),num("Y? "),0);
						System.out.println("Enter second point for target:");
						Point q=new Point(num("X? "),num("Y? "),0);
						targets[nt]=new Target(p,q);
						System.out.println("Target "+nt+" at "+targets[nt]);
						nt++;
						status();
					}else System.out.println("Error: already have 5 targets");
				}else System.out.println("Error: cannot add");
			}else if(in.equals("fire")){
				int k=num("Which cannon? ");
				if(k<0||k>=nc) System.out.println("Error: invalid cannon number");
				else if(cannons[k].getShots()<=0) System.out.println("no shots left");
				else{
					System.out.println("Firing cannon "+k+":");
					System.out.print("Bearing? ");
					double b=scan.nextDouble();
					System.out.print("Declination? ");
					double d=scan.nextDouble();
					Point p=cannons[k].fire(b,d);
					System.out.println("Impact at "+p);
					for(int i=0;i<nt;i++){
						if(targets[i].shootAt(p)) System.out.println("Target "+i+" hit! Well done.");
					}
					status();
				}
			}else if(in.equals("exit")){
				System.exit(0);
			}else System.out.println("Error: unknown command");

			boolean win=true,lose=true;
			for(Target t:targets) if(t!=null&&!t.getHit()) win=false;
			for(Cannon c:cannons) if(c!=null&&c.getShots()>0) lose=false;
			if(win&&nt>0){
				System.out.println("All targets hit. Well done!");
				return;
			}
			if(lose&&nc>0){
				System.out.println("Out of ammo. Game over");
				return;
			}
		}
	}
	static int num(String s){
		System.out.print(s);
		return scan.nextInt();
	}
	static void status(){
		System.out.println("\nCannon status:");
		for(int i=0;i<5;i++) if(cannons[i]!=null) System.out.println("  Cannon "+i+" at "+cannons[i]);
		System.out.println("Target status:");
		for(int i=0;i<5;i++) if(targets[i]!=null) System.out.println("  Target "+i+" at "+targets[i]+(targets[i].getHit()?" HIT":""));
		System.out.println();
	}
}
