import java.util.*;
public class Main {
public static void main(String[] args) {
	Scanner kb=new Scanner(System.in);
	boolean going=true;
	while(going==true){
		System.out.println("Please enter a number");
		double num1=kb.nextDouble();
		System.out.println("What do you want to do with it? +,-,*,/");
		String sign=kb.next();
		System.out.println("Please enter another number");
		double num2=kb.nextDouble();
		if(sign.equals("+")) System.out.println("The sum is"+(num1+num2));
		if(sign.equals("-")) System.out.println("The diffrence is "+(num1-num2));
		if(sign.equals("*")) System.out.println("The product is  "+(num1*num2));
		if(sign.equals("/")){
			if(num2!=0) System.out.println("The quotient is "+(num1/num2));
			else System.out.println("You cant do that, the answer is undefined");
		}
		System.out.println("Do you want to continue y or n");
		if(kb.next().equals("n")) going=false;
	}
}
}
