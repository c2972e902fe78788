import java.util.*;
public class Storm {
	public static void main(String[] args) {
		Scanner s = new Scanner(System.in);
		System.out.print("n = ");
		int n = s.nextInt();
		if(n<1) {
			System.out.println("Must be postive, exiting");
			System.exit(0);
		}
		int moves = 0;
		while(true) {
			System.out.print(n + "  ");
			if(n==1) break;
			if(n%2!=0) n = n*3+1;
			else n = n/2;
			moves++;
		}
		System.out.println("\nsteps taken: " + moves);
	}
}
