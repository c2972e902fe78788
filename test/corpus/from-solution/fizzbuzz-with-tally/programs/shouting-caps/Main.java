import java.util.*;
public class Main
{
	public static void main(String[] args) {
		Scanner sc=new Scanner(System.in);
		int num;
		int f=0,b=0,fb=0;
		do{
		    System.out.println("Please enter a positive integer: ");
		    num=sc.nextInt();
		    if(num<1)
		    System.out.println("ERROR! Not positive!");
		}while(num<1);
		for(int i=1;i<=num;i++)
		{
		    if(i%3==0&&i%5!=0){
		    System.out.println("FIZZ"); f++;}
		    else if(i%5==0&&i%3!=0){
		    System.out.println("BUZZ"); b++;}
		    else if(i%5==0&&i%3==0){
		    System.out.println("FIZZBUZZ"); fb++;}
		    else
		    System.out.println(i);
		}
		System.out.println("TOTAL WORDS = "+(f+b+fb));
	}
}
