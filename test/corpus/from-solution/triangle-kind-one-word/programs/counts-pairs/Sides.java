import java.util.*;
class Sides {
	public static void main(String[] args) {
		Scanner k = new Scanner(System.in);
		System.out.print("a b c = ");
		int a=k.nextInt(), b=k.nextInt(), c=k.nextInt();
		int same=0;
		if(a==b) same++;
		if(b==c) same++;
		if(a==c) same++;
		//System.out.println(same);
		if(2*Math.max(a,Math.max(b,c)) >= a+b+c) same=-1;
		System.out.print("Result: ");
		switch(same) {
		case 0: System.out.println("scalene"); break;
		case 1: System.out.println("isosceles"); break;
		case 3: System.out.println("equilateral"); break;
		default: System.out.println("impossible");
		}
	}
}
