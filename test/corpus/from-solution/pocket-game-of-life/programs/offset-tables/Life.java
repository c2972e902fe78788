import java.io.*;

public class Life
{
   public static void main(String[] args) throws IOException
   {
      BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
      int[] dr = {-1,-1,-1,0,0,1,1,1};
      int[] dc = {-1,0,1,-1,1,-1,0,1};
      int[][] cur = new int[5][6];
      System.out.println("Enter number of organisms");
      int k = Integer.parseInt(br.readLine().trim());
      for (int i=0; i<k; i++)
      {
         System.out.println("Enter coordinates seperated by a space");
         String[] p = br.readLine().trim().split(" +");
         cur[Integer.parseInt(p[0])-1][Integer.parseInt(p[1])-1] = 1;
      }
      System.out.println("Enter number of generations");
      int max = Integer.parseInt(br.readLine().trim());
      System.out.println("Key: O is alive and . is dead");
      for (int g=0; g<=max; g++)
      {
         int[][] next = new int[5][6];
         int count = 0;
         System.out.println("\nGeneration: " + g);
         for (int r=0; r<5; r++)
         {
            for (int c=0; c<6; c++)
            {
               System.out.print(cur[r][c]==1 ? " O" : " .");
               count += cur[r][c];
               int n = 0;
               for (int d=0; d<8; d++)
                  if (r+dr[d]>=0 && r+dr[d]<5 && c+dc[d]>=0 && c+dc[d]<6) n += cur[r+dr[d]][c+dc[d]];
               if (n==3 || n+cur[r][c]==3) next[r][c] = 1;
            }
            System.out.println();
         }
         System.out.println("Alive: " + count);
         if (count==0)
         {
            System.out.println("All organisms have died.");
            break;
         }
         cur = next;
      }
   }
}
