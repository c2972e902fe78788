import java.util.Scanner;

public class MonteCarlo
{
	public static void main(String[] args)
	{
		Scanner keyboard = new Scanner(System.in);
		System.out.println("Please enter the number of throws:");
		int numThrows = keyboard.nextInt();
		while(numThrows<=0 || numThrows>200)
		{
			System.out.println("Invalid number!");
			System.out.println("Please enter the number of throws:");
			numThrows = keyboard.nextInt();
		}
		int inCircle=0;
		for(int i=0;i<numThrows;i++)
		{
			double xPos = Math.random()*2-1;
			double yPos = Math.random()*2-1;
			double dist = Math.sqrt(Math.pow(xPos,2)+Math.pow(yPos,2));
			if(dist<=1.0)
			{
				System.out.println("x = "+xPos+" y = "+yPos+" inside");
				inCircle++;
			}
			else
			{
				System.out.println("x = "+xPos+" y = "+yPos+" outside");
			}
		}
		double PI = 4.0*inCircle/numThrows;
		System.out.println();
		System.out.println(inCircle+" darts landed in the circle");
		System.out.println("PI is aproximately "+PI);
		System.out.println("Off by "+Math.abs(Math.PI-PI));
	}
}
