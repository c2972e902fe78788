import java.security.SecureRandom;
import java.util.Scanner;
public class CoinGame {
	enum Coin {HEADS,TAILS};
	static SecureRandom r=new SecureRandom();
	static int freq[]=new int[2];
	static Coin flip(){
		Coin c=Coin.values()[r.nextInt(2)];
		freq[c.ordinal()]++;
		return c;
	}
	static void stats(){
		System.out.println("Coin was tossed "+(freq[0]+freq[1])+" times");
		System.out.println("TAILS :"+freq[1]);
		System.out.println("HEADS :"+freq[0]);
	}
	public static void main(String[] args) {
		Scanner sc=new Scanner(System.in);
		for(;;){
			System.out.println("\n1.Toss Coin\n2.Toss alot of coins\n3.Results\n4.Exit");
			System.out.println("Enter option");
			int op=sc.nextInt();
			if(op==4) break;
			if(op==1) System.out.println("You got "+flip());
			else if(op==3) stats();
			else if(op==2){
				System.out.println("Enter number of flips");
				int n=sc.nextInt();
				if(n<=0){System.out.println("Invalid number");continue;}
				int h=freq[0],t=freq[1];
				for(int i=1;i<=n;i++) System.out.println("Flip "+i+" : "+flip());
				System.out.println("TAILS this time :"+(freq[1]-t));
				System.out.println("HEADS this time :"+(freq[0]-h));
			}
			else System.out.println("Invalid option");
		}
		stats();
	}
}
