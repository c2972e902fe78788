import java.util.*;
public class VampireHunt {
	static int vx,vy,bp,turn;
	static Scanner kb = new Scanner(System.in);
	public static void main(String[] args) {
		// TODO Auto-generated method stub
		System.out.println("Welcom to Vampire Hunt !!");
		bp = myRand(5,10);
		vx = myRand(0,9);
		vy = myRand(0,9);
		System.out.println("You have "+bp+" bloodpoints to start");
		System.out.println("Do you wanna cheat? 1=yes 0=no");
		int c = kb.nextInt();
		if(c==1){
			System.out.println("cheater.. the victum is hiding at x="+vx+" y="+vy);
		}
		else System.out.println("ok good luck");
		while(true){
			turn++;
			System.out.println("-----turn "+turn+"-----");
			System.out.println("Bloodpoints:"+bp);
			System.out.println("Enter x cordinate (0-9)");
			int x = kb.nextInt();
			System.out.println("Enter y cordinate (0-9)");
			int y = kb.nextInt();
			if(x==vx&&y==vy){
				System.out.println("CHOMP you bit the victum!! it took you "+turn+" trys");
				System.exit(0);
			}
			System.out.println("Nope. Your "+findDistance(x,y,vx,vy)+" away from the victum");
			arrows();
			if(bp<=0){
				System.out.println("You ran out of blood. GAME OVER");
				System.exit(0);
			}
		}
	}
	static void arrows(){
		int a = myRand(0,2);
		if(a==0)System.out.println("A hunter shot at you but didnt hit you");
		if(a==1){System.out.println("A arrow grazed you -1");bp--;}
		if(a==2){System.out.println("A arrow hit you -2");bp=bp-2;}
	}
	static int myRand(int low,int high){
		Random r = new Random();
		return r.nextInt(high-low+1)+low;
	}
	static double findDistance(int x1,int y1,int x2,int y2){
		return Math.sqrt(Math.pow(x1-x2,2)+Math.pow(y1-y2,2));
	}
}
