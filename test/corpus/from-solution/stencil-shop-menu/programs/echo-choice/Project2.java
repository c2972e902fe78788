import java.util.Scanner;
public class Project2 {
	static Scanner kb = new Scanner(System.in);

	static void stars(int n) {
		for(int i=0;i<n;i++) System.out.print("*");
		System.out.println();
	}

	public static void main(String[] args) {
		boolean quit=false;
		while(!quit) {
			System.out.print("Square(1) Hollow box(2) Triangle(3) Quit(4): ");
			int c=kb.nextInt();
			System.out.println("you chose "+c);
			if(c==1) {
				System.out.println("How big?");
				int n=kb.nextInt();
				for(int i=0;i<n;i++) stars(n);
			}
			else if(c==2) {
				System.out.println("How wide?");
				int w=kb.nextInt();
				System.out.println("How high?");
				int h=kb.nextInt();
				stars(w);
				for(int i=0;i<h-2;i++) {
					System.out.print("*");
					for(int j=0;j<w-2;j++) System.out.print(" ");
					if(w>1) System.out.print("*");
					System.out.println();
				}
				if(h>1) stars(w); //fixed
			}
			else if(c==3) {
				System.out.println("How big?");
				int n=kb.nextInt();
				for(int i=1;i<=n;i++) stars(i);
			}
			else if(c==4) quit=true;
			else System.out.println("Error, try agian");
		}
	}
}
