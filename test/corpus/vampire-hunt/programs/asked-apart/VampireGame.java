import java.util.*;
public class VampireGame
{
	static Scanner kb = new Scanner(System.in);
	public static void main(String args[])
	{
		int hp = myRand(5,10);
		int vy = myRand(0,9);
		int vx = myRand(0,9);
		boolean found = false;
		System.out.println("~~~ HAPPY HALLOWEEN ~~~");
		System.out.println("Its dark in this 10 by 10 cave and your thirsty.");
		System.out.println("Do you wanna cheat?");
		System.out.println("1 = yes");
		System.out.println("0 = no");
		int c = kb.nextInt();
		if(c==1)
		{
			System.out.println("Psst... the victims x is " + vx);
			System.out.println("and the victims y is " + vy);
		}
		else
			System.out.println("Good for you, no cheating.");
		System.out.println("Starting bloodpoints: " + hp);
		while(hp>0 && found==false)
		{
			System.out.println("Guess the x (0-9)");
			int gx = kb.nextInt();
			System.out.println("Now guess the y (0-9)");
			int gy = kb.nextInt();
			if(gx==vx && gy==vy)
			{
				found = true;
			}
			else
			{
				System.out.println("Nope! The distence to the victim is " + findDistance(gx,gy,vx,vy));
				int a = myRand(0,2);
				if(a==0)
					System.out.println("An arrow flys right past you.");
				if(a==1)
				{
					hp--;
					System.out.println("An arrow grazed you! You lose 1 bloodpoint and are down to " + hp);
				}
				if(a==2)
				{
					hp=hp-2;
					System.out.println("An arrow hit you! You lose 2 bloodpoints and are down to " + hp);
				}
			}
		}
		if(found)
			System.out.println("CHOMP! You got the victim, you win!!");
		else
			System.out.println("The hunters got you. You loose.");
	}

	public static int myRand(int low,int high)
	{
		Random r = new Random();
		return r.nextInt(high-low+1)+low;
	}

	public static double findDistance(int x1,int y1,int x2,int y2)
	{
		return Math.sqrt(Math.pow(x1-x2,2)+Math.pow(y1-y2,2));
	}
}
