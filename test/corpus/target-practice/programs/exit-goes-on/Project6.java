import java.util.*;
public class Project6
{
	public static void main(String args[])
	{
		Scanner s=new Scanner(System.in);
		Target[] t=new Target[5]; Cannon[] c=new Cannon[5];
		int tc=0,cc=0;
		boolean playing=true;
		System.out.println("*** Target Practice 2 ***");
		while(playing)
		{
			System.out.print("What do you want to do (add/fire/exit): ");
			switch(s.next())
			{
			case "add":
				System.out.print("Add a cannon or a target: ");
				String k=s.next();
				if(k.equals("target"))
				{
					if(tc>=5) System.out.println("Error: already have 5 targets");
					else{
						System.out.print("First corner x: "); int x1=s.nextInt();
						System.out.print("First corner y: "); int y1=s.nextInt();
						System.out.print("Second corner x: "); int x2=s.nextInt();
						System.out.print("Second corner y: "); int y2=s.nextInt();
						t[tc++]=new Target(new Point(x1,y1),new Point(x2,y2));
					}
				}
				else if(k.equals("cannon"))
				{
					if(cc>=5) System.out.println("Error: already have 5 cannons");
					else{
						System.out.print("Cannon x: "); int x=s.nextInt();
						System.out.print("Cannon y: "); int y=s.nextInt();
						System.out.print("How many shots: ");
						c[cc++]=new Cannon(new Point(x,y),s.nextInt());
					}
				}
				else System.out.println("Error: cannot add");
				break;
			case "fire":
				System.out.print("Cannon number: ");
				int n=s.nextInt();
				if(n>4||c[n]==null){ System.out.println("Error: invalid cannon number"); break; }
				System.out.print("Enter bearing: "); int b=s.nextInt();
				System.out.print("Enter declination: "); int d=s.nextInt();
				Point p=c[n].shoot(b,d);
				System.out.println("BOOM! The shot landed at "+p);
				boolean any=false;
				for(int i=0;i<tc;i++)
					if(t[i].check(p)){ t[i].dead=true; any=true; System.out.println("You hit target "+i+"!"); }
				if(!any) System.out.println("You missed.");
				break;
			case "exit":
				System.out.println("Bye");
			default:
				System.out.println("Error: unknown command");
			}
			boolean allHit=tc>0, allEmpty=cc>0;
			System.out.println("--Cannons--");
			for(int i=0;i<cc;i++){
				System.out.println("Cannon "+i+": "+c[i].where+" has "+c[i].ammo+" shots left");
				if(c[i].ammo>0) allEmpty=false;
			}
			System.out.println("--Targets--");
			for(int i=0;i<tc;i++){
				System.out.println("Target "+i+": "+t[i].p1+" to "+t[i].p2+(t[i].dead?" HIT":""));
				if(!t[i].dead) allHit=false;
			}
			if(allHit){ System.out.println("You got all the targets, you win"); playing=false; }
			else if(allEmpty){ System.out.println("Out of ammo, you loose"); playing=false; }
		}
	}
}
