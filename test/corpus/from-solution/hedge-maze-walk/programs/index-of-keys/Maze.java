import java.util.*;
public class Maze
{
  public static void main(String[] args)
  {
    String[] rows = {"#######","#...#.#","#.#...#","#..E#.#","#######"};
    char[][] grid = new char[5][];
    for(int i=0;i<5;i++) grid[i]=rows[i].toCharArray();
    int[] dy={-1,0,1,0};
    int[] dx={0,-1,0,1};
    int y=1,x=1,n=0;
    Scanner scan=new Scanner(System.in);
    boolean playing=true;
    while(playing)
    {
      for(int i=0;i<5;i++)
      {
        System.out.print("  ");
        for(int j=0;j<7;j++) System.out.print((i==y&&j==x?'P':grid[i][j])+" ");
        System.out.println();
      }
      System.out.print("Where to? ");
      char c=scan.nextLine().charAt(0);
      int d="wasd".indexOf(c);
      if(c=='q'){
        System.out.println("You surrendered. Steps = "+n);
        playing=false;
      }
      else if(d<0) System.out.println("Error: unknown command");
      else if(grid[y+dy[d]][x+dx[d]]=='#') System.out.println("Wall in the way");
      else{
        y+=dy[d]; x+=dx[d]; n++;
        if(grid[y][x]=='E'){
          System.out.println("You are free! Steps = "+n);
          playing=false;
        }
      }
    }
    System.out.println("GAME OVER");
  }
}
