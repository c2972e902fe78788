import java.util.Scanner;

public class MineGame
{
	static int[][] mines = new int[6][6]; //extra border so no out of bounds
	static String[][] view = new String[6][6];

	public static void main(String[] args)
	{
		Scanner kb = new Scanner(System.in);
		for(int i=0;i<6;i++)
			for(int j=0;j<6;j++)
				view[i][j]=" ";
		int m=0;
		while(m<3)
		{
			int a=(int)(Math.random()*4)+1;
			int b=(int)(Math.random()*4)+1;
			if(mines[a][b]==0){ mines[a][b]=1; m++; }
		}
		System.out.println("*** MINESWEEPER ***");
		System.out.println("Find 5 safe squares to win. There are 3 mines.");
		draw();
		int found=0;
		while(true)
		{
			System.out.println("Your move (row then column):");
			int r=kb.nextInt();
			int c=kb.nextInt();
			if(r<1||r>4||c<1||c>4)
			{
				System.out.println("Invalid square, use 1-4.");
				continue;
			}
			if(!view[r][c].equals(" "))
			{
				System.out.println("Square is already open.");
				continue;
			}
			if(mines[r][c]==1)
			{
				System.out.println("You stepped on a mine. YOU LOSE");
				break;
			}
			int near=mines[r-1][c-1]+mines[r-1][c]+mines[r-1][c+1]+mines[r][c-1]+mines[r][c+1]+mines[r+1][c-1]+mines[r+1][c]+mines[r+1][c+1];
			view[r][c]=""+near;
			found++;
			System.out.println("Safe! "+near+" mine(s) nearby.");
			draw();
			if(found==5)
			{
				System.out.println("YOU WIN");
				break;
			}
		}
		for(int i=1;i<5;i++)
			for(int j=1;j<5;j++)
				if(mines[i][j]==1) view[i][j]="*";
		draw();
		System.out.println("Safe squares found = "+found);
	}

	static void draw()
	{
		System.out.println("+---+---+---+---+");
		for(int i=1;i<5;i++)
		{
			System.out.println("| "+view[i][1]+" | "+view[i][2]+" | "+view[i][3]+" | "+view[i][4]+" |");
			System.out.println("+---+---+---+---+");
		}
	}
}
