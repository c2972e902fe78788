import java.util.Scanner;
public class Lab2
{
	public static void main(String args[])
	{
		Scanner keyboard = new Scanner(System.in);
		System.out.println("Type in a amount of seconds and hit enter");
		int x = keyboard.nextInt();
		System.out.println("seconds left over="+x%60);
		x = x/60;
		System.out.println("minutes ="+x%60);
		x = x/60;
		System.out.println("hours= "+x%24);
		x = x/24;
		System.out.println("days = "+x);
	}
}
