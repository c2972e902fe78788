import java.util.*;

public class Arithmetic {
	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		Random r = new Random();
		int n1 = r.nextInt(10);
		int n2 = r.nextInt(10);
		int score = 0, op, n;

		System.out.print("1 - Addition\n2 - Subtraction\nChoice: ");
		op = sc.nextInt();
		while(op<1 || op>2) {
			System.out.print("Invalid choice, enter again: ");
			op = sc.nextInt();
		}
		System.out.print("How many problems: ");
		n = sc.nextInt();
		while(n<1 || n>5) {
			System.out.print("Invalid number, enter again: ");
			n = sc.nextInt();
		}
		for(int i=0;i<n;i++) {
			int res;
			if(op==1) {
				res = n1+n2;
				System.out.print(n1+" + "+n2+" = ");
			}else {
				if(n1<n2) { int temp=n1; n1=n2; n2=temp; }
				res = n1-n2;
				System.out.print(n1+" - "+n2+" = ");
			}
			int ans = sc.nextInt();
			if(ans==res) {
				System.out.println("Right!");
				score+=2;
			}else {
				System.out.print("Wrong! Second chance: ");
				ans = sc.nextInt();
				if(ans==res) {
					System.out.println("Right!");
					score++;
				}else System.out.println("Wrong! Correct answer: "+res);
			}
		}
		System.out.println("Your score is "+score+" out of "+n);
		sc.close();
	}
}
