import java.security.SecureRandom;
import java.util.Scanner;
public class CAI {
	static SecureRandom sr = new SecureRandom();
	static String[] good = {"Very good!","Excellent!","Nice work!","Thats right, keep it up!"};
	static String[] bad = {"No.","Wrong.","Not quite, dont give up!","Sorry thats incorrect."};
	public static void main(String[] args) {
		Scanner input = new Scanner(System.in);
		int diff,type,correct=0,count=0;
		System.out.println("Welcome to Computer Assisted Instruction");
		do {
			System.out.println("Enter difficulty, 1 for easy 2 for hard");
			diff=input.nextInt();
			if(diff!=1&&diff!=2) System.out.println("Invalid difficulty");
		}while(diff!=1&&diff!=2);
		do {
			System.out.println("Enter problem type\n1: Addition\n2: Subtraction\n3: Multiplication\n4: Random mix");
			type=input.nextInt();
			if(type<1||type>4) System.out.println("Invalid type");
		}while(type<1||type>4);
		while(count++<8) {
			int min=(int)Math.pow(10,diff-1);
			int x=min+sr.nextInt(9*min), y=min+sr.nextInt(9*min), ans=0;
			String word="";
			switch(type==4?1+sr.nextInt(3):type) {
			case 1: word="plus"; ans=x+y; break;
			case 2: if(x<y){int t=x;x=y;y=t;} word="minus"; ans=x-y; break;
			case 3: word="times"; ans=x*y;
			}
			System.out.println("What is "+x+" "+word+" "+y+" ?");
			if(input.nextInt()==ans) {
				correct++;
				System.out.println(good[sr.nextInt(4)]);
			}
			else {
				System.out.println(bad[sr.nextInt(4)]);
				System.out.println("It should be "+ans);
			}
		}
		double p=correct*100.0/8;
		System.out.println("You scored "+p+"% with "+correct+" correct");
		System.out.println(p<75?"Go ask your teacher for some help":"Congratulations, you can go to the next level");
	}
}
