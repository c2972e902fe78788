import java.util.*;
public class Project6 {
	static Scanner k=new Scanner(System.in);
	static int[][] targets=new int[5][4];
	static boolean[] dead=new boolean[5];
	static int[][] cannons=new int[5][3];
	static int T,C;
	static int ask(String s){System.out.println(s);return Integer.parseInt(k.nextLine().trim());}
	public static void main(String[] args){
		System.out.println("TARGET PRACTISE 2");
		boolean go=true;
		while(go){
			System.out.println("What do you want to do (add, fire, exit)");
			switch(k.nextLine().trim().toLowerCase()){
			case "add": add();break;
			case "fire": fire();break;
			case "exit": System.out.println("bye");return;
			default: System.out.println("ERROR unkown command");
			}
			System.out.println("== Cannons ("+C+"/5) ==");
			int ammo=0,left=0;
			for(int i=0;i<C;i++){System.out.println("cannon #"+i+": ("+cannons[i][0]+", "+cannons[i][1]+") shots left: "+cannons[i][2]);ammo+=cannons[i][2];}
			System.out.println("== Targets ("+T+"/5) ==");
			for(int i=0;i<T;i++){
				System.out.println("target #"+i+": ("+targets[i][0]+", "+targets[i][1]+") to ("+targets[i][2]+", "+targets[i][3]+") "+(dead[i]?"hit":"not hit"));
				if(!dead[i])left++;}
			if(T>0&&left==0){System.out.println("You hit all the targets, you win!");go=false;}
			else if(C>0&&ammo==0){System.out.println("All your cannons are empty you lose");go=false;}
		}
	}
	static void add(){
		System.out.println("Add a cannon or target?");
		String s=k.nextLine().trim();
		if(s.equalsIgnoreCase("cannon")){
			if(C>=5){System.out.println("ERROR you allready have 5 cannons");return;}
			cannons[C][0]=ask("cannon x:");cannons[C][1]=ask("cannon y:");cannons[C][2]=ask("How many shots:");
			C++;System.out.println("added!");
		}else if(s.equalsIgnoreCase("target")){
			if(T>=5){System.out.println("ERROR you allready have 5 targets");return;}
			targets[T][0]=ask("first corner x:");targets[T][1]=ask("first corner y:");
			targets[T][2]=ask("second corner x:");targets[T][3]=ask("second corner y:");
			T++;System.out.println("added!");
		}else System.out.println("ERROR cant add "+s);
	}
	static void fire(){
		int c=ask("Which cannon (0-4)");
		if(c<0||c>C-1){System.out.println("ERROR thats not a valid cannon number");return;}
		if(cannons[c][2]<1){System.out.println("that one is out of shots");return;}
		System.out.println("bearing:");
		double b=Double.parseDouble(k.nextLine())*Math.PI/180;
		System.out.println("declanation:");
		double d=Double.parseDouble(k.nextLine())*Math.PI/180;
		double r=2500*Math.sin(2*d)/9.81;
		int x=(int)(cannons[c][0]+r*Math.cos(b));
		int y=(int)(cannons[c][1]+r*Math.sin(b));
		cannons[c][2]--;
		System.out.println("BOOM! the shot landed at ("+x+", "+y+")");
		for(int i=0;i<T;i++){
			int[] t=targets[i];
			if((x-t[0])*(x-t[2])<=0&&(y-t[1])*(y-t[3])<=0){dead[i]=true;System.out.println("you hit target "+i+"!");}
			else if(!dead[i])System.out.println("you missed target "+i);
		}
	}
}
