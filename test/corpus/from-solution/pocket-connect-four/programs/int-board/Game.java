import java.util.*;
public class Game
{
	static int[][] a = new int[4][5];
	static String name(int v)
	{
		if(v==1) return "X";
		if(v==-1) return "O";
		return "*";
	}
	static void print()
	{
		for(int[] row : a)
		{
			for(int v : row) System.out.print(name(v));
			System.out.println();
		}
		System.out.println();
	}
	public static void main(String[] args)
	{
		Scanner key = new Scanner(System.in);
		int who=1, left=20;
		boolean won=false;
		print();
		do
		{
			System.out.println("Player "+name(who)+" enter a number 1-5");
			int c=key.nextInt()-1;
			int spot=-1;
			if(c>=0 && c<5)
				for(int r=0;r<4;r++) if(a[r][c]==0) spot=r;
			if(spot==-1)
				System.out.println("Bad column!");
			else
			{
				a[spot][c]=who;
				left--;
				print();
				for(int j=0;j<5;j++)
					if(a[0][j]+a[1][j]+a[2][j]+a[3][j]==4*who) won=true;
				for(int j=0;j<2;j++)
				{
					for(int r=0;r<4;r++)
						if(a[r][j]+a[r][j+1]+a[r][j+2]+a[r][j+3]==4*who) won=true;
					if(a[0][j]+a[1][j+1]+a[2][j+2]+a[3][j+3]==4*who) won=true;
					if(a[3][j]+a[2][j+1]+a[1][j+2]+a[0][j+3]==4*who) won=true;
				}
				who=-who;
			}
		} while(!won && left>0);
		if(won) System.out.println("The winner is "+name(-who));
		else System.out.println("It's a draw");
		System.out.println("Thanks for playing");
	}
}
